#include "render/window/tools/lab_bench.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/split.hpp>

#include "render/export/painter.hpp"
#include "render/scene/lab_page.hpp"
#include "sim/files/definitions/read_values.hpp"

namespace areacast::render {
namespace {

/// Any graphics driver takes a texture this tall.
constexpr double tallest_picture = 8190;

std::string held_area(const MapEditor& editor) {
  const Aiming& aiming = editor.aiming;
  if (editor.tool() != Tool::cast || aiming.area() == nullptr) return "";
  if (aiming.feature) {
    const std::string& name = aiming.feature->name.text();
    return yaml_scalar(aiming.level > aiming.feature->level ? fmt::format("{}@{}", name, *aiming.level)
                                                            : name);
  }
  const Aiming bare{.bare = aiming.bare, .damage = aiming.damage, .save = aiming.save, .dc = aiming.dc};
  return "{" + choice_keys(bare, std::nullopt, editor.document.now()) + "}";
}

bool is_blank(const std::string& text) { return text.find_first_not_of(' ') == std::string::npos; }

LabRequest request_of(const LabChoices& choices, const std::string& held, const Library& library) {
  LabRequest request{.features = Node::parse("[" + choices.features + "]", "Features").items()};
  if (!is_blank(choices.reference)) request.reference = Node::parse(choices.reference, "Against");
  if (request.features.empty() && !held.empty()) request.features = {Node::parse(held, "Features")};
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
std::shared_ptr<const BattleMap> map_on_show(const MapEditor& editor) {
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

void LabBench::follow(const MapEditor& editor, const LabChoices& choices, double width, double density) {
  const Encounter& now = editor.document.now();
  const Scenario& scenario = editor.document.scenario();
  Question question{choices, is_blank(choices.features) ? held_area(editor) : "", scenario.library, now.rules,
                    now.map};
  if (choices.on_map)
    std::tie(question.walls, question.floor) = std::pair{now.board.revision(), editor.storey().bottom};
  if (asked_ && asked_->first == question && asked_->second == width) return;
  asked_ = {question, width};

  Lab lab{
      .rules = now.rules, .scale = now.map->scale, .save_bonus = choices.save_bonus, .seed = scenario.seed};
  if (choices.on_map) lab.map = map_on_show(editor);
  const std::scoped_lock lock{mutex_};
  std::exchange(drop_, {}).request_stop();
  job_ = {std::move(question), *scenario.library, std::move(lab), width, density, drop_.get_token()};
  answer_.reset();
  busy_ = true;
  has_job_.notify_one();
  if (!worker_.joinable()) worker_ = std::jthread{[this](const std::stop_token& closing) { work(closing); }};
}

bool LabBench::collect() {
  const std::scoped_lock lock{mutex_};
  if (!answer_) return false;
  if (auto* page = std::get_if<0>(&*answer_)) page_ = std::move(*page);
  fault_ = answer_->index() == 0 ? "" : std::get<std::string>(*answer_);
  answer_.reset();
  busy_ = false;
  return true;
}

void LabBench::work(const std::stop_token& closing) {
  Painter painter;
  const std::stop_callback on_closing{closing, [this] {
                                        const std::scoped_lock lock{mutex_};
                                        drop_.request_stop();
                                      }};
  // A page that only changes its width is not measured again.
  std::optional<Question> measured;
  std::shared_ptr<const LabReport> report;
  std::unique_lock lock{mutex_};
  while (has_job_.wait(lock, closing, [this] { return job_.has_value(); }) && !closing.stop_requested()) {
    const Job job = *std::exchange(job_, std::nullopt);
    lock.unlock();
    Answer answer;
    try {
      if (measured != job.question) {
        const LabRequest request = request_of(job.question.choices, job.question.held, job.library);
        if (auto fresh = appraise(read_lab_plan(request, job.library, job.lab), 1, job.dropped)) {
          report = std::make_shared<const LabReport>(std::move(*fresh));
          measured = job.question;
        }
      }
      if (!job.dropped.stop_requested()) {
        const Drawing drawing = lab_page(*report, job.width);
        const double density = std::min(job.density, tallest_picture / drawing.size.y());
        answer = std::make_shared<const Page>(Page{report, painter.paint(drawing, density), drawing.size});
      }
    } catch (const InputError& error) {
      answer = error.message();
    } catch (const std::exception& error) {
      answer = error.what();
    }
    lock.lock();
    if (!job.dropped.stop_requested()) answer_ = std::move(answer);
  }
}

}  // namespace areacast::render
