#include "render/window/tools/draft.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>
#include <iomanip>
#include <random>
#include <sstream>

#include "render/export/whole_file.hpp"
#include "sim/files/definitions/includes.hpp"
#include "sim/files/maps/images/images.hpp"
#include "sim/files/scenario.hpp"

namespace areacast::render {
namespace {

namespace fs = std::filesystem;

Seed fresh_seed() { return Seed{std::random_device{}() % 1'000'000}; }

fs::path lock_of(const fs::path& record) { return fs::path{record}.replace_extension(".lock"); }

/// A descriptor that holds the lock, or -1 if another does.
int take_lock(const fs::path& record) {
  const int lock = open(lock_of(record).c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
  if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0) return lock;
  close(lock);
  return -1;
}

std::optional<Draft> read_record(const fs::path& record) {
  std::ifstream in{record, std::ios::binary};
  Draft draft;
  std::uint64_t seed = 0;
  if (!(in >> draft.file >> draft.titled >> draft.image >> seed >> std::quoted(draft.base) >>
        std::quoted(draft.on_disk))) {
    return std::nullopt;
  }
  draft.seed = Seed{seed};
  for (Draft::Added added; in >> added.step.after >> added.saved >> std::quoted(added.step.line);) {
    draft.added.push_back(added);
  }
  return draft;
}

}  // namespace

std::string scenario_for_image(const fs::path& image, double pixels_per_cell, double offset_x,
                               double offset_y) {
  return fmt::format(
      "title: {}\ninclude: [srd]\nmap:\n  file: {}\n  pixels_per_cell: {:.2f}\n  offset: [{:.1f}, {:.1f}]\n",
      yaml_scalar(image.stem().string()), yaml_scalar(image.filename().string()), pixels_per_cell, offset_x,
      offset_y);
}

Draft draft_of_file(const fs::path& file) {
  const fs::path whole = fs::absolute(file).lexically_normal();
  if (!is_map_file(file)) {
    const std::string text = read_file(file, scenario_bytes_limit);
    return {.file = whole, .titled = true, .base = text, .on_disk = text};
  }
  Draft draft{.file = fs::path{whole}.replace_extension(".yaml"),
              .base = scenario_for_map(whole.filename()),
              .seed = fresh_seed()};
  if (maps::is_image_file(whole)) draft.image = whole;
  return draft;
}

Draft draft_of_text(const std::string& name, std::string text) {
  return {.file = fs::current_path() / (key_form(name) + ".yaml"), .base = std::move(text)};
}

Draft blank_draft(int columns, int rows, std::string_view grid) {
  Draft draft = draft_of_text(
      "encounter", fmt::format("include: [srd]\nmap:\n  size: [{}, {}]\n  grid: {}\n", columns, rows, grid));
  draft.seed = fresh_seed();
  return draft;
}

fs::path StateFolder::usual_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  if (state != nullptr && *state != '\0') return fs::path{state} / "areacast";
  return (home != nullptr ? fs::path{home} / ".local/state" : fs::temp_directory_path()) / "areacast";
}

StateFolder::StateFolder(fs::path folder)
    : folder_(std::move(folder)),
      record_(folder_ / fmt::format("unsaved-{:08x}.draft", std::random_device{}())) {
  std::error_code ignored;  // `keep` reports a folder that cannot be made
  fs::create_directories(folder_, ignored);
}

StateFolder::~StateFolder() {
  if (lock_ >= 0) close(lock_);
}

void StateFolder::keep(const Draft& draft) {
  if (lock_ < 0) lock_ = take_lock(record_);
  std::ostringstream out;
  out << draft.file << ' ' << draft.titled << ' ' << draft.image << ' '
      << static_cast<std::uint64_t>(draft.seed.value_or(Seed{})) << '\n'
      << std::quoted(draft.base) << '\n'
      << std::quoted(draft.on_disk) << '\n';
  for (const Draft::Added& added : draft.added) {
    out << added.step.after << ' ' << added.saved << ' ' << std::quoted(added.step.line) << '\n';
  }
  write_whole_file(record_, out.str());
}

void StateFolder::forget() {
  discard({record_});
  if (lock_ >= 0) close(std::exchange(lock_, -1));
}

std::vector<StateFolder::Orphan> StateFolder::orphans() const {
  std::multimap<fs::file_time_type, Orphan, std::greater<>> found;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder_, ignored}) {
    const int lock = entry.path().extension() == ".draft" ? take_lock(entry.path()) : -1;
    if (lock < 0) continue;
    close(lock);
    if (std::optional<Draft> draft = read_record(entry.path())) {
      found.emplace(entry.last_write_time(ignored), Orphan{entry.path(), std::move(*draft)});
    }
  }
  std::vector<Orphan> latest_first;
  for (auto& entry : found) latest_first.push_back(std::move(entry.second));
  return latest_first;
}

void StateFolder::discard(const Orphan& orphan) {
  std::error_code ignored;
  fs::remove(orphan.record, ignored);
  fs::remove(lock_of(orphan.record), ignored);
}

std::vector<fs::path> StateFolder::recent_files() const {
  std::vector<fs::path> files;
  std::ifstream in{folder_ / "recent"};
  std::error_code ignored;
  for (fs::path file; in >> file;) {
    if (fs::exists(file, ignored)) files.push_back(file);
  }
  return files;
}

void StateFolder::note_recent(const fs::path& file) const {
  constexpr std::size_t most = 10;
  std::vector<fs::path> files = recent_files();
  const fs::path whole = fs::absolute(file).lexically_normal();
  std::erase(files, whole);
  files.insert(files.begin(), whole);
  files.resize(std::min(files.size(), most));
  std::ofstream out{folder_ / "recent"};
  for (const fs::path& recent : files) out << recent << '\n';
}

}  // namespace areacast::render
