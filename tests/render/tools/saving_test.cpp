// A save that fails or is cut off leaves the old file whole, and a name stays a name in the saved text.
#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "render/window/tools/document/document.hpp"
#include "render/window/tools/document/step_yaml.hpp"
#include "tests/render/scratch_folder.hpp"

namespace areacast::render {
namespace {

constexpr const char* typed = R"(map: cave.uvtt
tokens: [{id: "<b>&\"=1+1\e[31m\u009b}\n- x: #", at: A1, hp: 30}]
)";
constexpr const char* cave = R"({"resolution": {"map_size": {"x": 9, "y": 9}}})";

Document with_a_hit(ScratchFolder& folder) {
  folder.write("cave.uvtt", cave);
  Document document{draft_of_file(folder.write("fight.yaml", typed))};
  REQUIRE(document.add_step("damage: {amount: 3, token: " + token_yaml(TokenId{0}, document.now()) + "}"));
  return document;
}

/// Saves in a process of its own, after `hinder`. It exits with 1 if the save throws and the work is still
/// unsaved.
int status_of_save(Document& document, void (*hinder)()) {
  const pid_t child = fork();
  if (child == 0) {
    hinder();
    try {
      document.save(document.file());
    } catch (const std::runtime_error& error) {
      _exit(std::string_view{error.what()}.starts_with("cannot write") && document.has_unsaved_work() ? 1
                                                                                                      : 2);
    }
    _exit(0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

void allow_few_bytes() {
  const rlimit few{20, 20};
  setrlimit(RLIMIT_FSIZE, &few);
  setrlimit(RLIMIT_CORE, &few);
}

void fill_the_disk() {
  std::signal(SIGXFSZ, SIG_IGN);
  allow_few_bytes();
}

void give_up_root() {
  constexpr uid_t nobody = 65534;
  if (geteuid() == 0 && seteuid(nobody) != 0) _exit(3);
}

TEST_CASE("a full disk, a kill or a read-only folder leaves the old scenario whole") {
  namespace fs = std::filesystem;
  ScratchFolder folder;
  Document document = with_a_hit(folder);
  CHECK(status_of_save(document, fill_the_disk) == 1);
  CHECK(status_of_save(document, allow_few_bytes) == -SIGXFSZ);
  fs::permissions(folder.path, fs::perms::owner_write, fs::perm_options::remove);
  CHECK(status_of_save(document, give_up_root) == 1);
  fs::permissions(folder.path, fs::perms::owner_write, fs::perm_options::add);
  CHECK(folder.read("fight.yaml") == typed);
}

TEST_CASE("a name with markup and control characters is saved as text") {
  ScratchFolder folder;
  Document document = with_a_hit(folder);
  document.save(document.file());
  CHECK(folder.read("fight.yaml").find_first_of("\x1B\x9B") == std::string::npos);
  CHECK(Document{draft_of_file(document.file())}.now()[TokenId{0}].hp() == 27);
}

}  // namespace
}  // namespace areacast::render
