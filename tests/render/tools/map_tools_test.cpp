// Each tool of the map, worked by a pointer with no window.
#include <doctest/doctest.h>

#include "tests/render/tools/gm.hpp"

namespace areacast::render {
namespace {

TEST_CASE("dragging the floor pans, and clicking it ends the selection") {
  Gm gm;
  gm.click(7, 8);
  gm.drag(20, 20, 23, 24);
  CHECK(gm.editor().camera.corner == Pixel{30, 40});
  CHECK(gm.editor().selected == mage);
  gm.click(25, 25);
  CHECK_FALSE(gm.editor().selected);
}

TEST_CASE("Esc drops a drag, and in a fight a dragged token walks") {
  Gm gm;
  gm.point(7, 8);
  gm.editor().press();
  gm.point(17, 8);
  CHECK(gm.reads("10 ft"));
  gm.editor().cancel();
  gm.editor().release();
  CHECK(gm.editor().document.entries().empty());
  gm.editor().next_turn();
  gm.drag(7, 8, 17, 8);
  CHECK(gm.last_line() == "move: {token: mage, to: D2}");
}

TEST_CASE("the ruler names what is in the way, and Esc clears it before leaving the tool") {
  Gm gm;
  gm.editor().use<RulerTool>();
  gm.click(42, 32);
  gm.point(22, 32);
  CHECK(gm.reads("20 ft"));
  gm.point(72, 32);
  CHECK(gm.reads("30 ft, through " +
                 obstruction_text(*obstruction_at(gm.editor().stage(), {6000, 3200}, true), gm.now())));
  gm.point(22, 32);
  gm.editor().cancel();
  CHECK_FALSE(gm.reads("20 ft"));
  CHECK(gm.editor().is_using<RulerTool>());
  gm.editor().cancel();
  CHECK(gm.editor().is_using<SelectTool>());
}

TEST_CASE("the sight tool follows a door, and keeps its token when the floor is clicked") {
  Gm gm;
  gm.editor().use<SightTool>();
  gm.click(52, 32);
  gm.click(20, 50);
  CHECK(gm.editor().selected == near);
  CHECK(gm.reads("not seen"));
  gm.click(60.2, 31);
  CHECK_FALSE(gm.reads("not seen"));
}

TEST_CASE("the shift tool shows an area at the pointer, and moves it with a click") {
  Gm gm;
  gm.click(7, 8);
  gm.type("cloud");
  gm.click(20, 20);
  REQUIRE(gm.now().zones.size() == 1);
  gm.editor().tool<ShiftTool>().pick_up(gm.now().zones.front());
  gm.point(37, 27);
  CHECK(std::ranges::contains(gm.editor().shown().zones.at(0).inside, squire));
  CHECK(gm.now().zones.at(0).inside.empty());
  gm.click(37, 27);
  CHECK(gm.last_line() == "shift: {feature: cloud, by: mage, at: H6}");
  CHECK(gm.editor().is_using<SelectTool>());
}

TEST_CASE("the draw tool writes each kind of wall") {
  const std::vector<std::pair<WallKind, std::string>> cases{
      {WallKind::wall, "wall: {points: [C11.nw, E13.nw]}"},
      {WallKind::door, "wall: {points: [C11.nw, E13.nw], kind: door}"},
      {WallKind::window, "wall: {points: [C11.nw, E13.nw], kind: window}"},
      {WallKind::curtain, "wall: {points: [C11.nw, E13.nw], kind: curtain}"},
      {WallKind::half_cover, "wall: {points: [C11.nw, E13.nw], cover: half}"},
      {WallKind::solid, "solid: {points: [C11.nw, E11.nw, E13.nw, C13.nw]}"}};
  for (const auto& [kind, keys] : cases) {
    Gm gm;
    gm.editor().tool<DrawTool>().kind = kind;
    gm.editor().use<DrawTool>();
    gm.drag(10, 50, 20, 60);
    CHECK(gm.last_line() == "draw: {" + keys + "}");
  }
}

TEST_CASE("a wall goes on from click to click, until a right click or another tool ends it") {
  Gm gm;
  gm.editor().use<DrawTool>();
  for (const double x : {10, 20, 30}) gm.click(x, 50);
  CHECK(gm.last_line() == "draw: {wall: {points: [E11.nw, G11.nw]}}");
  gm.editor().right_click();
  CHECK(gm.editor().is_using<DrawTool>());
  gm.click(40, 50);
  gm.editor().use<EraseTool>();
  gm.editor().use<DrawTool>();
  gm.click(50, 50);
  CHECK(gm.editor().document.entries().size() == 2);
}

TEST_CASE("the add tool keeps its team, and the erase tool removes a token") {
  Gm gm;
  gm.editor().tool<AddTool>().team = "party";
  gm.editor().use<EraseTool>();
  gm.click(37, 27);
  CHECK(gm.last_line() == "remove: squire");
  gm.editor().use<AddTool>();
  gm.click(37, 27);
  CHECK(gm.last_line().ends_with("hp: 20, team: party, at: H6}"));
}

TEST_CASE("raising and resizing act on the aimed area, or else on the selected token") {
  Gm gm;
  gm.click(7, 8);
  gm.editor().active_tool().raise(2);
  CHECK(gm.last_line() == "place: {token: mage, elevation: 10}");
  gm.editor().active_tool().resize(1);
  CHECK(gm.last_line() == "set: {token: mage, size: large}");
  CastTool& cast = gm.editor().tool<CastTool>();
  cast.aim_shape(ShapeKind::sphere);
  gm.editor().active_tool().resize(1);
  CHECK(cast.aiming.bare.size == feet(25));
  CHECK(gm.editor().document.entries().size() == 2);
}

}  // namespace

}  // namespace areacast::render
