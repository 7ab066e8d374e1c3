// Casting, rolls, undo and saving, worked by a pointer with no window.
#include <doctest/doctest.h>
#include <algorithm>

#include "tests/render/tools/gm.hpp"

namespace areacast::render {
namespace {

TEST_CASE("three actions cast a fireball, and its dice can then be typed over") {
  Gm gm;
  gm.click(7, 8);
  gm.type("fireb");
  gm.point(50.3, 34.8);
  const ShownStep& preview = *gm.editor().shown_step();
  REQUIRE(preview.badges.size() == 3);
  CHECK(preview.badges[0].kind == Badge::Kind::friend_hit);
  CHECK(preview.odds[1].fail_chance == doctest::Approx(0.7));
  CHECK(preview.played.outcome.shielded == std::vector{behind});
  CHECK(gm.editor().document.entries().empty());

  gm.click(50.3, 34.8);
  CHECK(gm.last_line() == "use: {feature: fireball, by: mage, at: K8.nw}");
  CHECK(gm.now()[near].hp() < 50);

  Rolls rolls{.damage = 30};
  rolls.saves[near] = {3};
  rolls.saved[squire] = true;
  gm.editor().enter_rolls(rolls);
  CHECK(gm.now()[near].hp() == 20);
  CHECK(gm.now()[squire].hp() == 35);
  CHECK(gm.editor().document.entries().size() == 1);
}

TEST_CASE("undo takes back each correction to the rolls, and then the cast") {
  Gm gm;
  gm.click(7, 8);
  gm.type("fireb");
  gm.click(50.3, 34.8);
  const std::optional<Amount> as_rolled = gm.now()[near].hp();
  Rolls rolls{.damage = 2};
  rolls.saved[near] = false;
  gm.editor().enter_rolls(rolls);
  rolls.saved[near] = true;
  gm.editor().enter_rolls(rolls);
  CHECK(gm.now()[near].hp() == 49);

  gm.editor().undo();
  gm.editor().refresh();
  CHECK(gm.now()[near].hp() == 48);
  REQUIRE(gm.editor().rolls.use() != nullptr);
  CHECK(gm.editor().rolls.use()->rolls.saved.get(near) == false);
  gm.editor().undo();
  CHECK(gm.now()[near].hp() == as_rolled);
  gm.editor().undo();
  CHECK(gm.editor().document.entries().empty());
  for (const Amount hp : {*as_rolled, Amount{48}, Amount{49}}) {
    CHECK(gm.editor().can_redo());
    gm.editor().redo();
    CHECK(gm.now()[near].hp() == hp);
  }
  CHECK_FALSE(gm.editor().can_redo());
}

TEST_CASE("the best place catches the foe and spares the friend, wherever the click is") {
  Gm gm;
  gm.click(7, 8);
  gm.type("fireb");
  gm.editor().tool<CastTool>().find_best_place();
  while (gm.editor().tool<CastTool>().is_searching()) gm.editor().tool<CastTool>().collect_search();
  gm.click(37, 27);
  CHECK(gm.now()[near].hp() < 50);
  CHECK(gm.now()[squire].hp() == 50);
}

TEST_CASE("a search for the best place is given up with the feature that it was for") {
  Gm gm;
  gm.click(7, 8);
  gm.type("fireb");
  gm.editor().tool<CastTool>().find_best_place();
  REQUIRE(gm.editor().tool<CastTool>().is_searching());
  gm.editor().tool<CastTool>().aim_shape(ShapeKind::cone);
  gm.editor().tool<CastTool>().collect_search();
  CHECK_FALSE(gm.editor().tool<CastTool>().is_searching());
  CHECK_FALSE(gm.editor().tool<CastTool>().is_pinned());
}

TEST_CASE("no save and no export overwrites a file that the scenario reads") {
  ScratchFolder folder;
  constexpr const char* rules = "rules: {coverage: half}\n";
  const std::filesystem::path included = folder.write("table.yaml", rules);
  std::filesystem::create_symlink(included, folder.path / "link.png");
  Gm gm{folder.write("fight.yaml", "include: [table.yaml]\nmap: {size: [9, 9]}\n")};
  const doctest::Contains refusal{"is an input"};
  CHECK_THROWS_WITH(gm.workspace.save_as(included), refusal);
  CHECK_THROWS_WITH(gm.workspace.export_picture(folder.path / "link.png", false), refusal);
  CHECK_THROWS_WITH(gm.workspace.export_drawing(folder.path / "link.png", {.size = {9, 9}}), refusal);
  CHECK(folder.read("table.yaml") == rules);
}

TEST_CASE("rolls can wait to be applied") {
  Gm gm;
  gm.type("fireb");
  gm.click(50, 35, true);
  Rolls rolls;
  rolls.taken[near] = 7;
  gm.editor().enter_rolls(rolls);
  CHECK(gm.now()[near].hp() == 50);
  gm.editor().next_turn();  // it waits for them
  gm.editor().confirm();
  CHECK(gm.now()[near].hp() == 43);
}

TEST_CASE("initiative totals can be typed over until the first step of the fight") {
  Gm gm;
  gm.editor().next_turn();
  gm.editor().enter_initiative(behind, 40);
  gm.editor().enter_initiative(squire, 30);
  CHECK(gm.editor().selected == behind);
  gm.editor().next_turn();
  CHECK(gm.editor().selected == squire);
  CHECK_FALSE(gm.editor().rolls.can_enter_initiative());
  gm.editor().undo();
  CHECK(gm.editor().selected == behind);
}

TEST_CASE("a refusal is said and adds nothing") {
  Gm gm;
  gm.click(7, 8);
  gm.type("fire bolt");
  gm.click(62, 32);
  CHECK_FALSE(gm.editor().shown_step()->refusal.empty());
  CHECK(gm.editor().document.entries().empty());
  gm.click(52, 32);
  CHECK(gm.last_line() == "use: {feature: fire_bolt, by: mage, targets: [near]}");
}

TEST_CASE("with no user, the origin takes the pointer's side of a wall") {
  Gm gm;
  gm.editor().tool<CastTool>().aim_shape(ShapeKind::sphere);
  gm.point(59.6, 40.2);
  CHECK(gm.editor().shown_step()->played.outcome.shielded == std::vector{behind});
  gm.point(60.4, 40.2);
  CHECK(gm.editor().shown_step()->played.outcome.shielded == std::vector{near});
}

TEST_CASE("every bare shape reads, however it is held") {
  for (const bool with_user : {false, true}) {
    for (const BareShape& shape : bare_shapes) {
      Gm gm;
      if (with_user) gm.click(7, 8);
      gm.editor().tool<CastTool>().aim_shape(shape.kind);
      for (const int notches : {0, 2, -5}) {
        gm.editor().tool<CastTool>().aiming.turn_by(notches);
        gm.editor().tool<CastTool>().aiming.tilt_by(notches);
        gm.editor().active_tool().raise(notches);
        gm.point(37, 27);
        CAPTURE(shape.word);
        REQUIRE(gm.editor().shown_step() != nullptr);
        CHECK(gm.editor().shown_step()->refusal == "");
        CHECK_FALSE(side_view_drawing(gm.editor(), {{0, 0}, {300, 160}}).marks.empty());
      }
    }
  }
}

TEST_CASE("an aura follows a token while it is dragged, and the drop is one step") {
  Gm gm;
  gm.click(7, 8);
  gm.type("ward");
  gm.click(20, 20);
  gm.point(7, 8);
  gm.editor().press();
  gm.point(32, 28);
  CHECK(std::ranges::contains(gm.editor().shown().zones.at(0).inside, squire));
  CHECK_FALSE(std::ranges::contains(gm.now().zones.at(0).inside, squire));
  gm.editor().release();
  CHECK(gm.last_line() == "place: {token: mage, at: G6}");
}

TEST_CASE("doors, walls and tokens are edited by pointer") {
  Gm gm;
  gm.click(60.2, 31);
  CHECK(gm.last_line() == "open: gate");

  gm.editor().use<DrawTool>();
  gm.editor().tool<DrawTool>().height = feet(3);
  gm.drag(20.4, 50.3, 39.5, 50.2);
  CHECK(gm.last_line() == "draw: {wall: {points: [E11.nw, I11.nw], top: 3}}");
  gm.editor().use<EraseTool>();
  gm.click(30, 50.3);
  CHECK(gm.now().board[gm.now().board.ids().back()].points.empty());

  gm.editor().use<AddTool>();
  gm.type("og");
  gm.point(79, 20);
  gm.click(80, 20);
  CHECK(plan(gm.now().tokens.back().foot) == Plan{8000, 2000});
  gm.editor().use<SelectTool>();
  gm.click(80, 20);
  duplicate_selected(gm.editor());
  CHECK(gm.now().tokens.back().name() == "Ogre 2");
  CHECK(gm.now().tokens.back().hp() == 59);
  CHECK((plan(gm.now().tokens.back().foot) - Plan{8000, 2000}).squaredNorm() == 1000 * 1000);
  remove_selected(gm.editor());
  CHECK(gm.now().present().size() == 5);

  gm.workspace.save_as(gm.folder.path / "edited.yaml");
  CHECK(read_scenario(gm.folder.path / "edited.yaml").script.size() == 6);
}

TEST_CASE("a drag over three cells lines up a plain image's grid") {
  const ScratchFolder art;
  Painter{}.write(art.path / "cave.png", {{1000, 700}}, 1);
  Gm gm{art.path / "cave.png"};
  REQUIRE(gm.editor().is_using<AlignTool>());
  gm.editor().camera.cell = 70;  // a pixel of the image to each of the screen
  gm.drag(11, 12, 26, 27);
  CHECK(gm.now().map->art.front().extent.low == Plan{-100, -200});
  CHECK(gm.now().map->art.front().extent.high == Plan{9900, 6800});
  CHECK(gm.editor().document.has_unsaved_work());
}

TEST_CASE("leaving with unsaved work asks first") {
  Gm gm;
  gm.click(60.2, 31);
  gm.workspace.quit();
  CHECK(gm.workspace.dialog == Dialog::unsaved);
  gm.workspace.save();
  CHECK(gm.workspace.dialog == Dialog::save_as);
  CHECK_FALSE(gm.workspace.finished);
  gm.workspace.save_as(gm.folder.path / "hall.yaml");
  CHECK(gm.workspace.finished);
  CHECK(gm.folder.read("hall.yaml").contains("- open: gate"));
}

}  // namespace
}  // namespace areacast::render
