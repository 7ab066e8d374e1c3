#include "render/window/tools/document/state_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>
#include <fstream>
#include <iomanip>
#include <map>
#include <random>
#include <sstream>

#include "render/export/whole_file.hpp"

namespace areacast::render {
namespace {

namespace fs = std::filesystem;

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

fs::path StateFolder::usual_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  if (state != nullptr && *state != '\0') return fs::path{state} / "areacast";
  return (home != nullptr ? fs::path{home} / ".local/state" : fs::temp_directory_path()) / "areacast";
}

StateFolder::StateFolder(fs::path folder)
    : folder_(std::move(folder)),
      record_(folder_ / fmt::format("unsaved-{:08x}.draft", std::random_device{}())) {
  std::error_code ignored;  // `autosave` reports a folder that cannot be made
  fs::create_directories(folder_, ignored);
}

StateFolder::~StateFolder() {
  if (lock_ >= 0) close(lock_);
}

void StateFolder::autosave(const Draft& draft) {
  if (lock_ < 0) lock_ = take_lock(record_);
  std::ostringstream out;
  out << draft.file << ' ' << draft.titled << ' ' << draft.image << ' '
      << std::to_underlying(draft.seed.value_or(Seed{})) << '\n'
      << std::quoted(draft.base) << '\n'
      << std::quoted(draft.on_disk) << '\n';
  for (const Draft::Added& added : draft.added) {
    out << added.step.after << ' ' << added.saved << ' ' << std::quoted(added.step.line) << '\n';
  }
  write_whole_file(record_, out.str());
}

void StateFolder::discard_autosave() {
  discard({record_});
  if (lock_ >= 0) close(std::exchange(lock_, -1));
}

std::vector<StateFolder::RecoverableDraft> StateFolder::recoverable_drafts() const {
  std::multimap<fs::file_time_type, RecoverableDraft, std::greater<>> found;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder_, ignored}) {
    const int lock = entry.path().extension() == ".draft" ? take_lock(entry.path()) : -1;
    if (lock < 0) continue;
    close(lock);
    if (std::optional<Draft> draft = read_record(entry.path())) {
      found.emplace(entry.last_write_time(ignored), RecoverableDraft{entry.path(), std::move(*draft)});
    }
  }
  std::vector<RecoverableDraft> latest_first;
  for (auto& entry : found) latest_first.push_back(std::move(entry.second));
  return latest_first;
}

void StateFolder::discard(const RecoverableDraft& recoverable) {
  std::error_code ignored;
  fs::remove(recoverable.record, ignored);
  fs::remove(lock_of(recoverable.record), ignored);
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
