// Nothing is lost: splicing, saving, undo, reloading and recovery.
#include "render/window/tools/document/document.hpp"

#include <doctest/doctest.h>

#include "render/window/tools/document/state_folder.hpp"
#include "tests/render/scratch_folder.hpp"
#include "tests/sim/play/random_script.hpp"

namespace areacast::render {
namespace {

constexpr const char* duel = R"(# The duel, typed with care.
map: {size: [10, 10]}   # small
tokens:
  - {id: mage, at: A1, hp: 30}
  - {id: orc, at: E5, hp: 500}
script:
  # The first blow.
  - damage: {token: orc, amount: 3}
  # The second.
  - damage: {token: orc, amount: 4}
# The end.
)";
constexpr const char* blast = "use: {area: {shape: sphere, radius: 10}, damage: 20d20 fire, at: E5}";

Amount orc_hp(const Encounter& encounter) { return *encounter[TokenId{1}].hp(); }

Amount replayed_hp(const std::filesystem::path& file) {
  Scenario scenario = read_scenario(file);
  for (const ScriptLine& line : scenario.script) play(scenario.start, line.order);
  return orc_hp(scenario.start);
}

TEST_CASE("steps go into a script however it is typed") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"map: m", "map: m\nscript:\n  - x: 1\n"},
      {"script: # none\nmap: m\n", "script: # none\n  - x: 1\nmap: m\n"},
      {"script: []\nmap: m\n", "script: \n  - x: 1\nmap: m\n"},
      {"Script:\n- a: 1\n-\n\n# map\nmap: m\n", "Script:\n- a: 1\n- x: 1\n-\n\n# map\nmap: m\n"},
      {"script:\n    -\n      say: |\n        - a\n        # b\n",
       "script:\n    -\n      say: |\n        - a\n        # b\n    - x: 1\n"},
      {"\xEF\xBB\xBFscript:\r\n  - a: 1 # one\r\n", "\xEF\xBB\xBFscript:\r\n  - a: 1 # one\r\n  - x: 1\r\n"},
      {"map: m\n...\n", "map: m\nscript:\n  - x: 1\n...\n"},
      {"script: [{a: [1]}] # ]\n", "script: [{a: [1]}, {x: 1}] # ]\n"},
      {"script: [\n  {a: 1}, # one\n]\n", "script: [\n  {a: 1}, # one\n{x: 1}]\n"},
      {"{\"map\": \"m\"}", "{script: [{x: 1}], \"map\": \"m\"}"}};
  for (const auto& [before, after] : cases) {
    const auto script = top_entry(Node::parse(before, ""), "script");
    CHECK(with_steps(before, {{script ? script->value.items().size() : 0, "x: 1"}}) == after);
  }
  CHECK(with_steps("script: [a: 1, b: 2]", {{1, "x: 1"}, {1, "y: 1"}}) ==
        "script: [a: 1, {x: 1}, {y: 1}, b: 2]");
  CHECK(with_seed("seed: '3' # lucky\n", Seed{7}) == "seed: 7  # was 3 # lucky\n");
}

TEST_CASE("a saved fight keeps every typed line, and replays to the same state") {
  ScratchFolder folder;
  Draft draft = draft_of_file(folder.write("duel.yaml", duel));
  draft.seed = Seed{99};
  Document document{draft};
  REQUIRE(document.add_step(blast));
  document.go_to(1);
  REQUIRE(document.add_step("heal: {token: orc, amount: 2}"));
  document.go_to(4);
  CHECK(document.has_unsaved_work());
  document.save(document.file());
  CHECK_FALSE(document.has_unsaved_work());
  CHECK(replayed_hp(document.file()) == orc_hp(document.now()));

  std::string rest = folder.read("duel.yaml");
  CHECK(rest.contains("amount: 2}\n  # The second."));
  for (const std::string& added : {std::string{blast}, std::string{"heal: {token: orc, amount: 2}"}}) {
    rest.erase(rest.find(added) - 5, added.size() + 5);
  }
  CHECK(rest == duel + std::string{"seed: 99\n"});
}

TEST_CASE(
    "random fights, with steps undone and put in between others, are saved and reloaded as they stood") {
  ScratchFolder folder;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Draft draft = draft_of_file(folder.write("random.yaml", random_scenario(Seed{seed}, 6)));
    draft.seed = Seed{seed};
    Document document{draft};
    Dice dice{Seed{seed + 100}};
    for (int step = 0; step < 40; ++step) {
      const int action = dice.roll(10);
      if (action == 1) document.undo();
      if (action == 2) document.go_to(dice.roll(6));
      if (action == 3) document.save(document.file());
      std::ignore = document.add_step(random_step(dice));
      document.go_to(document.entries().size());
    }
    document.save(document.file());
    INFO(folder.read("random.yaml"));
    const Document reloaded{draft_of_file(document.file())};
    CHECK(reloaded.entries().size() == document.entries().size());
    CHECK(reloaded.entries().size() > 15);
    CHECK(whole_state(reloaded.now()) == whole_state(document.now()));
  }
}

TEST_CASE("a repeat is stepped through, and steps are saved after it") {
  ScratchFolder folder;
  const std::string block = "  - {repeat: 3, steps: [damage: {token: orc, amount: 1}]}\n";
  Document document{draft_of_file(folder.write("duel.yaml", duel + block))};
  REQUIRE(document.entries().size() == 5);
  document.go_to(3);
  CHECK_FALSE(document.add_step("heal: {token: orc, amount: 2}"));
  document.go_to(5);
  CHECK(document.add_step("heal: {token: orc, amount: 2}"));
  document.save(document.file());
  CHECK(replayed_hp(document.file()) == 492);
}

TEST_CASE("undo and redo go back past a save") {
  ScratchFolder folder;
  Document document{draft_of_file(folder.write("duel.yaml", duel))};
  for (int blow = 0; blow < 200; ++blow) REQUIRE(document.add_step("damage: {token: orc, amount: 1}"));
  document.save(document.file());
  while (document.can_undo()) document.undo();
  CHECK(orc_hp(document.now()) == 493);
  CHECK(document.has_unsaved_work());
  while (document.can_redo()) document.redo();
  CHECK(orc_hp(document.now()) == 293);
  CHECK_FALSE(document.has_unsaved_work());
}

TEST_CASE("a step that is refused, or that would break a later one, changes nothing") {
  Document document{draft_of_text("duel", duel)};
  CHECK_FALSE(document.add_step("remove: nobody"));
  document.go_to(0);
  CHECK(document.add_step("remove: orc").error_or("").starts_with("A later step"));
  CHECK(document.entries().size() == 2);
  CHECK_FALSE(document.has_unsaved_work());
}

TEST_CASE("an edit to the file is taken up under unsaved steps, and a broken one is never overwritten") {
  ScratchFolder folder;
  Document document{draft_of_file(folder.write("duel.yaml", duel))};
  CHECK_FALSE(document.reload_if_changed());
  REQUIRE(document.add_step("damage: {token: orc, amount: 10}"));

  folder.write("duel.yaml", duel + std::string{"oops: [\n"});
  CHECK(document.reload_if_changed());
  CHECK(document.file_error().value_or("").contains("duel.yaml:"));
  CHECK(orc_hp(document.now()) == 483);
  CHECK_THROWS(document.save(document.file()));
  CHECK(folder.read("duel.yaml").ends_with("oops: [\n"));

  std::string edited = duel;
  folder.write("duel.yaml", edited.replace(edited.find("500"), 3, "400"));
  document.save(document.file());
  CHECK_FALSE(document.file_error());
  CHECK(replayed_hp(document.file()) == 383);
}

TEST_CASE("an editor that missed a save loses no step, and a new comment moves none") {
  ScratchFolder folder;
  Document document{draft_of_file(folder.write("duel.yaml", duel))};
  document.go_to(1);
  REQUIRE(document.add_step("heal: {token: orc, amount: 9}"));
  document.save(document.file());
  folder.write("duel.yaml", duel + std::string{"# stale\n"});
  CHECK(document.reload_if_changed());
  CHECK(document.has_unsaved_work());
  document.save(document.file());
  CHECK(replayed_hp(document.file()) == 496);

  document.go_to(2);
  REQUIRE(document.add_step("set: {token: orc, hp: 100}"));
  folder.write("duel.yaml", folder.read("duel.yaml") + "# fresh\n");
  document.save(document.file());
  CHECK(replayed_hp(document.file()) == 96);
}

TEST_CASE("undoing a step that the file no longer takes lets the file in") {
  ScratchFolder folder;
  Document document{draft_of_file(folder.write("duel.yaml", duel))};
  REQUIRE(document.add_step("place: {token: mage, at: B1}"));
  std::string edited = duel;
  folder.write("duel.yaml", edited.replace(edited.find("mage"), 4, "sage"));
  CHECK(document.reload_if_changed());
  CHECK(document.file_error().value_or("").ends_with("undo that step"));
  document.undo();
  CHECK(document.reload_if_changed());
  CHECK_FALSE(document.file_error());
  CHECK(document.now()[TokenId{0}].id() == "sage");
}

TEST_CASE("an expect that a new step upsets is in the log") {
  Document document{draft_of_text(
      "duel", "map: {size: [5, 5]}\ntokens: [{id: a, at: A1, hp: 9}]\nscript: [{show: a, expect: {hp: 9}}]")};
  document.go_to(0);
  REQUIRE(document.add_step("damage: {token: a, amount: 1}"));
  CHECK(document.entries().back().log.back().text == "The script expects hp to be 9, but it is 8.");
}

TEST_CASE("a scenario saved in another folder still finds what it includes") {
  ScratchFolder folder;
  folder.write("my spells.yaml", "features: {zap: {damage: 5}}");
  Document document{
      draft_of_file(folder.write("duel.yaml", duel + std::string{"include: ['my spells.yaml']\n"}))};
  REQUIRE(document.add_step("use: {feature: zap, targets: [orc]}"));
  std::filesystem::create_directory(folder.path / "saves");
  document.save(folder.path / "saves/duel.yaml");
  CHECK(replayed_hp(folder.path / "saves/duel.yaml") == 488);
}

TEST_CASE("work is offered again once its window has gone, and not before") {
  const ScratchFolder folder;
  Document document{draft_of_text("duel", duel)};
  REQUIRE(document.add_step(blast));
  const StateFolder next{folder.path};
  {
    StateFolder state_folder{folder.path};
    state_folder.autosave(document.draft());
    CHECK(next.recoverable_drafts().empty());
  }
  REQUIRE(next.recoverable_drafts().size() == 1);
  const Document again{next.recoverable_drafts().front().draft};
  CHECK(orc_hp(again.now()) == orc_hp(document.now()));
  CHECK(again.has_unsaved_work());
  StateFolder::discard(next.recoverable_drafts().front());
  CHECK(next.recoverable_drafts().empty());
}

}  // namespace
}  // namespace areacast::render
