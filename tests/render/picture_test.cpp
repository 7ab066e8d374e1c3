// Outlines, pages and picture files.
#include "render/export/picture.hpp"

#include <doctest/doctest.h>

#include <numbers>

#include "render/export/painter.hpp"
#include "render/scene/core/theme.hpp"
#include "render/scene/map/area_marks.hpp"
#include "render/scene/map/token_marks.hpp"
#include "render/scene/map/why_marks.hpp"
#include "sim/files/scenario.hpp"
#include "tests/render/scratch_folder.hpp"

namespace areacast::render {
namespace {

constexpr const char* hall = R"(
map:
  size: [20, 14]
  walls:
    - {points: [[60, 0], [60, 30]]}
    - {points: [[60, 30], [60, 35]], kind: door, id: gate}
    - {points: [[60, 35], [60, 70]]}
    - {points: [[0, 60], [5, 60]], kind: door, id: bookcase, secret: true}
tokens:
  - {id: mage, name: "<b>Мира</b>", at: B2, hp: 20, team: party}
  - {id: near, at: K7, hp: 50, team: monsters}
  - {id: behind, at: M7, hp: 50, team: monsters}
  - {id: lurker, at: J9, hp: 50, team: monsters, hidden: true}
script:
  - use: {area: {shape: sphere, radius: 20}, damage: 7 fire, by: mage, at: [50, 35]}
)";

struct Fought {
  explicit Fought(const std::string& text, const std::filesystem::path& file = "hall.yaml")
      : scenario(parse_scenario(text, file)), played(play(scenario.start, scenario.script.front().order)) {}
  Scenario scenario;
  Played played;
};

double area_of(const std::vector<Contour>& contours) {
  double twice = 0;
  for (const Contour& ring : contours) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Eigen::Vector2d& next = ring[(i + 1) % ring.size()];
      twice += ring[i].x() * next.y() - ring[i].y() * next.x();
    }
  }
  return std::abs(twice) / 2;
}

bool says(const Drawing& drawing, std::string_view words) {
  return std::ranges::any_of(drawing.marks, [&](const Mark& mark) {
    const auto* text = std::get_if<mark::Text>(&mark);
    return text != nullptr && text->text.contains(words);
  });
}

TEST_CASE("a contour keeps the corners and the hole of a frame, wherever it is") {
  Dice dice{Seed{3}};
  for (int trial = 0; trial < 20; ++trial) {
    const Rect outer = Rect::around(Plan{dice.roll(2000) - 1000, dice.roll(2000) - 1000}, 1500);
    const Rect hole = outer.grown(-700);
    const auto contours = trace_contours({Plan::Zero(), 4000, 144, 16, 2}, [&](const Plan& spot) {
      return outer.contains(spot) && !hole.contains(spot);
    });
    CHECK(contours.size() == 2);
    CHECK(area_of(contours) == doctest::Approx(3000.0 * 3000 - 1600.0 * 1600).epsilon(0.01));
  }
}

TEST_CASE("a wall cuts a segment off a sphere's outline") {
  const Fought fight{hall};
  const double circle = std::numbers::pi * 2000 * 2000;
  const double segment = circle / 3 - 1000 * 1000 * std::numbers::sqrt3;
  for (const Detail detail : {Detail::quick, Detail::fine}) {
    const AreaFigure figure =
        figure_of(*fight.played.outcome.area, fight.scenario.start.map->grid, Layer{0}, detail);
    CHECK(area_of(figure.outlines.at(0).whole) == doctest::Approx(circle).epsilon(0.01));
    CHECK(area_of(figure.outlines.at(0).cut) == doctest::Approx(circle - segment).epsilon(0.01));
  }
}

TEST_CASE("an explanation names what stops the lines") {
  const Fought fight{hall};
  const Explanation why = explain(fight.scenario.start, *fight.played.outcome.area, TokenId{2});
  REQUIRE(why.traces.size() == 9);
  for (const Trace& trace : why.traces) CHECK(trace.stopped_at.value_or(Point::Zero()).x() == 6000);
  CHECK(why.text == "behind is shielded: the door 'gate' hides 8 of its 8 corners.");
}

TEST_CASE("a page names tokens, results and doors, and keeps secrets from players") {
  const Fought fight{hall};
  Painter painter;
  const Drawing own = sheet_of(fight.scenario.start, &fight.played, {.title = "The hall"}, painter);
  const Drawing theirs = sheet_of(fight.scenario.start, &fight.played, {.for_players = true}, painter);
  for (const char* words : {"The hall", "<b>Мира</b>", "near", "gate", "origin", "no cover"})
    CHECK(says(own, words));
  for (const char* secret : {"lurker", "bookcase", "secret door", "−7", "shielded"}) {
    CAPTURE(secret);
    CHECK(says(own, secret));
    CHECK_FALSE(says(theirs, secret));
  }
}

TEST_CASE("pages of tiny and huge maps are of a sensible size") {
  Painter painter;
  for (const char* size :
       {"[1, 1]", "[10000, 10000]", "[10000, 2]", "[300, 300], grid: hex_odd_rows", "[9, 9], grid: none"}) {
    const Fought fight{std::string{"map: {size: "} + size +
                       "}\nscript: [preview: {area: {shape: sphere, radius: 20}, at: A1}]"};
    for (const bool whole_map : {false, true}) {
      const Drawing page = sheet_of(fight.scenario.start, &fight.played, {.whole_map = whole_map}, painter);
      CAPTURE(size);
      CHECK(page.size.maxCoeff() < 2500);
      CHECK(page.size.x() >= 560);
    }
  }
}

TEST_CASE("pictures are written by their extension, and a bad name writes nothing") {
  const Fought fight{hall};
  const ScratchFolder folder;
  for (const auto& [name, start] : {std::pair{"a.png", "\x89PNG"}, {"b.SVG", "<?xml"}, {"c.pdf", "%PDF"}}) {
    CHECK(write_picture(folder.path / name, fight.scenario.start, &fight.played, {}).empty());
    CHECK(folder.read(name).starts_with(start));
  }
  CHECK_THROWS_WITH(write_picture(folder.path / "d.gif", fight.scenario.start, nullptr, {}),
                    doctest::Contains(".png, .svg or .pdf"));
  CHECK_THROWS_WITH(write_picture(folder.path / "no/e.png", fight.scenario.start, nullptr, {}),
                    doctest::Contains("folder does not exist"));
  CHECK(std::distance(std::filesystem::directory_iterator{folder.path}, {}) == 3);
}

TEST_CASE("art lies under the grid, and damaged art is only a warning") {
  ScratchFolder folder;
  Painter painter;
  painter.write(folder.path / "art.png",
                {{400, 400}, {mark::Rectangle{{{0, 0}, {400, 400}}, Colour::hex(0x123456)}}}, 1);
  const std::string text = "map: {file: art.png, size: [5, 5]}\nscript: [wait: 1 round]";
  const Fought fight{text, folder.path / "a.yaml"};
  const Raster page = painter.paint(sheet_of(fight.scenario.start, nullptr, {}, painter));
  CHECK(std::ranges::count(page.pixels, 0xFF123456U) > 400 * 400);

  folder.write("art.png", folder.read("art.png").substr(0, 200));
  const std::vector<std::string> warnings =
      write_picture(folder.path / "out.png", fight.scenario.start, nullptr, {});
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].contains("damaged"));
  CHECK(decode_image(folder.read("out.png")).width > 500);
}

TEST_CASE("initials are whole letters") {
  CHECK(initials("goblin 12") == "G12");
  CHECK(initials("Red dragon") == "RD");
  CHECK(initials("Мира") == "М");
  CHECK(initials("魔法使い") == "魔");
}

}  // namespace
}  // namespace areacast::render
