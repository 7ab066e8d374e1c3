#include "render/window/tools/lab_worker.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/split.hpp>

#include "render/export/painter.hpp"
#include "render/scene/lab_page.hpp"
#include "sim/files/definitions/read_values.hpp"

namespace areacast::render {
namespace {

/// Any graphics driver takes a texture this tall.
constexpr double tallest_picture = 8190;

std::string aimed_area(const MapEditor& editor) {
  const Aiming& aiming = editor.tool<CastTool>().aiming;
  if (!editor.is_using<CastTool>() || aiming.area() == nullptr) return "";
  if (aiming.feature) {
    const std::string& name = aiming.feature->name.text();
    return yaml_scalar(aiming.level > aiming.feature->level ? fmt::format("{}@{}", name, *aiming.level)
                                                            : name);
  }
  const Aiming bare{.bare = aiming.bare, .damage = aiming.damage, .save = aiming.save, .dc = aiming.dc};
  return "{" + choice_keys(bare, std::nullopt, editor.document.now()) + "}";
}

bool is_blank(const std::string& text) { return text.find_first_not_of(' ') == std::string::npos; }

LabRequest request_of(const LabChoices& choices, const std::string& aimed_area_yaml, const Library& library) {
  LabRequest request{.features = Node::parse("[" + choices.features + "]", "Features").items()};
  if (!is_blank(choices.reference)) request.reference = Node::parse(choices.reference, "Against");
  if (request.features.empty() && !aimed_area_yaml.empty())
    request.features = {Node::parse(aimed_area_yaml, "Features")};
  if (request.features.empty()) {
    for (const std::string& name : own_areas(library)) {
      if (request.features.size() < most_subjects) request.features.push_back(Node::scalar(name, {}));
    }
  }
  if (request.features.empty()) request.features = {request.reference};
  std::vector<std::string> sweeps;
  boost::algorithm::split(sweeps, choices.vary, [](char letter) { return letter == ';'; });
  for (const std::string& sweep : sweeps) {
    if (!is_blank(sweep)) request.sweeps.push_back(read_sweep(sweep, "Vary"));
  }
  return request;
}

/// The floor that is shown, with its walls and doors as they stand.
std::shared_ptr<const BattleMap> shown_map(const MapEditor& editor) {
  const Board& board = editor.document.now().board;
  const BattleMap& loaded = *editor.document.now().map;
  auto map = std::make_shared<BattleMap>(
      BattleMap{.grid = loaded.grid, .scale = loaded.scale, .storeys = {editor.storey()}, .shown_storey = 0});
  for (const ObstructionId id : board.ids()) {
    if (!board.is_open(id) && !board[id].points.empty())
      map->obstructions.emplace_back(board[id]).starts_open = false;
  }
  return map;
}

}  // namespace

void LabWorker::request(const MapEditor& editor, const LabChoices& choices, double width, double density) {
  const Encounter& now = editor.document.now();
  const Scenario& scenario = editor.document.scenario();
  Inputs inputs{choices, is_blank(choices.features) ? aimed_area(editor) : "", scenario.library, now.rules,
                now.map};
  if (choices.on_map)
    std::tie(inputs.walls, inputs.floor) = std::pair{now.board.revision(), editor.storey().bottom};
  if (requested_ && requested_->first == inputs && requested_->second == width) return;
  requested_ = {inputs, width};

  Lab lab{
      .rules = now.rules, .scale = now.map->scale, .save_bonus = choices.save_bonus, .seed = scenario.seed};
  if (choices.on_map) lab.map = shown_map(editor);
  const std::scoped_lock lock{mutex_};
  std::exchange(job_stop_, {}).request_stop();
  job_ = {std::move(inputs), *scenario.library, std::move(lab), width, density, job_stop_.get_token()};
  answer_.reset();
  busy_ = true;
  has_job_.notify_one();
  if (!thread_.joinable()) thread_ = std::jthread{[this](const std::stop_token& closing) { work(closing); }};
}

bool LabWorker::collect() {
  const std::scoped_lock lock{mutex_};
  if (!answer_) return false;
  page_ = answer_->value_or(page_);
  error_ = answer_->error_or("");
  answer_.reset();
  busy_ = false;
  return true;
}

void LabWorker::work(const std::stop_token& closing) {
  Painter painter;
  const std::stop_callback on_closing{closing, [this] {
                                        const std::scoped_lock lock{mutex_};
                                        job_stop_.request_stop();
                                      }};
  // A page that only changes its width is not measured again.
  std::optional<Inputs> measured;
  std::shared_ptr<const LabReport> report;
  std::unique_lock lock{mutex_};
  while (has_job_.wait(lock, closing, [this] { return job_.has_value(); }) && !closing.stop_requested()) {
    const Job job = *std::exchange(job_, std::nullopt);
    lock.unlock();
    Answer answer;
    try {
      if (measured != job.inputs) {
        const LabRequest request = request_of(job.inputs.choices, job.inputs.aimed_area_yaml, job.library);
        if (auto fresh = appraise(read_lab_plan(request, job.library, job.lab), 1, job.stop)) {
          report = std::make_shared<const LabReport>(std::move(*fresh));
          measured = job.inputs;
        }
      }
      if (!job.stop.stop_requested()) {
        const Drawing drawing = lab_page(*report, job.width);
        const double density = std::min(job.density, tallest_picture / drawing.size.y());
        answer = std::make_shared<const Page>(Page{report, painter.paint(drawing, density), drawing.size});
      }
    } catch (const InputError& error) {
      answer = std::unexpected{error.message()};
    } catch (const std::exception& error) {
      answer = std::unexpected{error.what()};
    }
    lock.lock();
    if (!job.stop.stop_requested()) answer_ = std::move(answer);
  }
}

}  // namespace areacast::render
