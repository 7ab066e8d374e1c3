// Foundry scenes, in the layouts of 0.8, v12 and v14.
#include <fmt/ranges.h>

#include "tests/sim/files/maps/helpers.hpp"

namespace areacast::maps {
namespace {

LoadedMap scene(std::string_view members) {
  const Folder folder;
  folder.write("scene.json", fmt::format("{{{}}}", members));
  return folder.load("scene.json");
}

/// Ten cells square, 20 pixels to the foot, with no padding.
LoadedMap bare_scene(std::string_view members) {
  return scene(
      fmt::format(R"("width": 1000, "height": 1000, "padding": 0, "grid": {{"size": 100}}, {})", members));
}

/// The four walls of a room from (5, 5) to (30, 30) in feet.
std::string room(std::string_view bottom, std::string_view top, std::string_view terms = R"("move": 20)") {
  std::vector<std::string> walls;
  for (const char* ends :
       {"100, 100, 600, 100", "600, 100, 600, 600", "600, 600, 100, 600", "100, 600, 100, 100"}) {
    walls.push_back(
        fmt::format(R"({{"c": [{}], {}, "flags": {{"wall-height": {{"bottom": {}, "top": {}}}}}}})", ends,
                    terms, bottom, top));
  }
  return fmt::format("{}", fmt::join(walls, ","));
}

LoadedMap stacked(std::string_view lower, std::string_view upper, std::string_view more = R"("tokens": [])") {
  return bare_scene(fmt::format(R"("walls": [{}, {}], {})", lower, upper, more));
}

}  // namespace

TEST_CASE("A1 is the first cell inside the padding, and a shift moves only the image") {
  for (const char* layout :
       {R"("grid": 75, "gridDistance": 1.5, "gridUnits": "m", "shiftX": 15)",
        R"("grid": {"size": 75, "distance": 1.5, "units": "m"}, "background": {"offsetX": 15})"}) {
    const LoadedMap loaded = scene(fmt::format(
        R"("width": 1500, "height": 4200, {}, "walls": [{{"c": [375, 1125, 450, 1125]}}])", layout));
    CHECK(loaded.map.grid == Grid{20, 56});
    CHECK(loaded.map.obstructions.at(0).points == std::vector<Plan>{{0, 0}, {500, 0}});
    CHECK(loaded.image_extent->low == Plan{-100, 0});
    CHECK(loaded.map.scale.text({500}) == "1.5 m");
  }
  CHECK(holds(
      notes_of(scene(R"("width": 9, "height": 9, "grid": 9, "gridUnits": "Schritt")"), MapNote::Kind::other),
      "Schritt"));
}

TEST_CASE("each kind of wall keeps its meaning") {
  const auto across = [](std::string_view terms, Sense sense, double from = 20, double to = 30) {
    return stopped(bare_scene(fmt::format(R"("walls": [{{"c": [500, 0, 500, 1000], {}}}])", terms)),
                   ft(from, 9), ft(to, 9), sense);
  };
  CHECK(across(R"("move": 1, "sense": 1)", Sense::sight));
  CHECK(across(R"("move": 1, "sense": 0)", Sense::effect));
  CHECK_FALSE(across(R"("move": 1, "sense": 0)", Sense::sound));
  CHECK_FALSE(across(R"("move": 1, "sense": 2)", Sense::sight));
  CHECK_FALSE(across(R"("move": 0, "sight": 20)", Sense::effect));
  CHECK_FALSE(across(R"("door": 1, "ds": 1)", Sense::effect));
  CHECK(across(R"("door": 2, "ds": 2)", Sense::effect));
  CHECK(across(R"("door": 0, "ds": 1)", Sense::effect));
  CHECK(across(R"("dir": 1)", Sense::effect, 30, 20));
  CHECK_FALSE(across(R"("dir": 1)", Sense::effect, 20, 30));
  CHECK(across(R"("dir": 2)", Sense::effect, 20, 30));
  CHECK_FALSE(across(R"("sight": 30, "threshold": {"sight": 10})", Sense::sight, 20));
  CHECK(across(R"("sight": 30, "threshold": {"sight": 10})", Sense::sight, 10));
  CHECK(across(R"("sight": 40, "threshold": {"sight": 10})", Sense::sight, 20));
  CHECK(across(R"("sight": 30, "threshold": {"sight": null})", Sense::sight));
  CHECK_FALSE(across(R"("flags": {"wall-height": {"top": 2, "bottom": null}})", Sense::effect));
  CHECK_FALSE(across(R"("flags": {"wallHeight": {"wallHeightBottom": 3}})", Sense::effect));

  const LoadedMap hedge = bare_scene(
      R"("walls": [{"c": [300, 0, 300, 900], "sight": 10}, {"c": [500, 0, 500, 900], "sight": 10}])");
  CHECK_FALSE(stopped(hedge, ft(10, 9), ft(20, 9), Sense::sight));
  CHECK(stopped(hedge, ft(10, 9), ft(30, 9), Sense::sight));
}

TEST_CASE("tokens come with their size, height, side and a name of their own") {
  const LoadedMap loaded = bare_scene(R"("tokens": [
    {"name": " Orc ", "x": 100, "y": 200, "disposition": -1, "hidden": true},
    {"name": "Orc", "x": 300, "y": 300, "width": 2, "height": 2, "elevation": 10, "disposition": 1},
    {"name": "Spare", "x": -300, "y": 0}])");
  REQUIRE(loaded.tokens.size() == 2);
  CHECK(loaded.tokens[0].name == "Orc1");
  CHECK(loaded.tokens[0].foot == Plan{750, 1250});
  CHECK(loaded.tokens[0].team == "monsters");
  CHECK(loaded.tokens[0].hidden);
  CHECK(loaded.tokens[1].size == Size::large);
  CHECK(loaded.tokens[1].foot == Plan{2000, 2000});
  CHECK(loaded.tokens[1].elevation == 1000);
  CHECK(holds(notes_of(loaded, MapNote::Kind::other), "'Spare' is off the map"));
}

TEST_CASE("a token in a Foundry hex stands in the middle of a hex, whatever the padding") {
  for (int i = 0; i < 4 * 6 * 2; ++i) {
    const int type = 2 + i % 4;
    const double padding = 0.05 * (i / 4 % 6);
    const bool legacy = i >= 24;
    const double size = legacy ? 50 * std::sqrt(3) : 100;
    // The corner of the bounds of the hex in line 8, which is shifted on an even grid.
    const double along = (9 + (type % 2 == 1 ? 0 : 0.5)) * size;
    const double across = 8 * size * std::sqrt(3) / 2;
    const LoadedMap loaded = scene(fmt::format(
        R"("width": 1700, "height": 1900, "padding": {}, "grid": {{"type": {}, "size": 100}},
           "flags": {{"core": {{"legacyHex": {}}}}}, "tokens": [{{"x": {}, "y": {}}}])",
        padding, type, legacy, type < 4 ? along : across, type < 4 ? across : along));
    CAPTURE(i);
    const Plan foot = loaded.tokens.at(0).foot;
    CHECK((foot - loaded.map.grid.centre(loaded.map.grid.cell_at(foot))).squaredNorm() <= 2);
    CHECK(has_hex_columns(loaded.map.grid.kind()) == (type >= 4));
  }
}

TEST_CASE("levels stack from the cellar up, with surfaces for floors") {
  const LoadedMap loaded = bare_scene(R"(
    "levels": [{"_id": "g", "name": "Ground", "elevation": {"bottom": 0, "top": 20}},
               {"_id": "c", "name": "Cellar", "elevation": {"bottom": -10, "top": 0}},
               {"_id": "r", "name": "Roof", "elevation": {"bottom": 20, "top": null}}],
    "walls": [{"c": [500, 0, 500, 1000], "levels": ["c", "r"]}, {"c": [800, 0, 800, 1000], "levels": []}],
    "tokens": [{"x": 0, "y": 0, "elevation": 0}],
    "regions": [{"elevation": {"bottom": 0, "top": 20}, "behaviors": [{"type": "defineSurface", "system": {"placement": "bottom"}}],
                 "shapes": [{"type": "rectangle", "x": 0, "y": 0, "width": 1000, "height": 1000},
                            {"type": "circle", "x": 200, "y": 200, "radius": 50, "hole": true}]}])");
  REQUIRE(loaded.map.storeys.size() == 3);
  CHECK(loaded.map.storeys[1].name == "Ground");
  CHECK(loaded.tokens.at(0).elevation == 1000);
  CHECK(stopped(loaded, ft(20, 9), ft(30, 9)));
  CHECK_FALSE(stopped(loaded, ft(20, 9, 12), ft(30, 9, 12)));
  CHECK(stopped(loaded, ft(20, 9, 32), ft(30, 9, 32)));
  CHECK(stopped(loaded, ft(30, 9, 12), ft(45, 9, 12)));
  CHECK(stopped(loaded, ft(20, 20), ft(20, 20, 12)));
  CHECK_FALSE(stopped(loaded, ft(10, 10), ft(10, 10, 12)));
  CHECK(stopped(loaded, ft(10, 10), ft(10, 10, 32)));
}

TEST_CASE("floors of the Levels module leave no slit above their walls") {
  const LoadedMap loaded =
      bare_scene(R"("flags": {"levels": {"sceneLevels": [["0", "9", "Inn"], ["10", "19", "Rooms"]]}},
    "walls": [{"c": [500, 0, 500, 1000], "flags": {"wall-height": {"bottom": 0, "top": 9}}}])");
  CHECK(stopped(loaded, ft(20, 9, 9.5), ft(30, 9, 9.5)));
  CHECK_FALSE(stopped(loaded, ft(20, 9, 12), ft(30, 9, 12)));
  CHECK(stopped(loaded, ft(20, 9), ft(20, 9, 12)));
}

TEST_CASE("walls that stack by their heights alone get a floor between them") {
  for (const LoadedMap& loaded :
       {stacked(room("0", "9"), room("10", "19")), stacked(room("null", "10"), room("10", "null")),
        stacked(room("0", "9"), room("10", "19"), R"("levels": [{"_id": "a"}], "initialLevel": "a")")}) {
    REQUIRE(loaded.map.storeys.size() == 2);
    CHECK(loaded.map.shown_storey == 0);
    CHECK(stopped(loaded, ft(12, 12), ft(17, 17, 12)));
    CHECK(stopped(loaded, ft(12, 12, 9.5), ft(40, 12, 9.5)));
    CHECK_FALSE(stopped(loaded, ft(40, 40), ft(40, 40, 30)));
    CHECK(holds(notes_of(loaded, MapNote::Kind::other), "floors at 0 ft, 10 ft"));
  }
}

TEST_CASE("low walls, platforms, cliffs and lintels make no floor") {
  const std::string lintel = R"({"c": [100, 100, 600, 100], "flags": {"wall-height": {"bottom": 10}}})";
  for (const LoadedMap& loaded :
       {stacked(room("0", "3"), room("3", "null")), stacked(room("0", "10"), room("10", "13")),
        stacked(room("null", "10"), room("null", "20")), stacked(room("0", "10"), room("20", "30")),
        stacked(room("0", "10", R"("sight": 10)"), room("10", "20")),
        stacked(room("0", "10", R"("door": 1)"), room("10", "20")), stacked(room("0", "10"), lintel)}) {
    CHECK(loaded.map.storeys.empty());
    CHECK_FALSE(stopped(loaded, ft(12, 12), ft(12, 12, 40)));
  }
}

TEST_CASE("a token below the ground is in its cellar, or else is noted") {
  const char* tokens = R"("tokens": [{"name": "Rat", "x": 200, "y": 200, "elevation": -10},
                                     {"name": "Eel", "x": 300, "y": 300, "elevation": -2}])";
  const LoadedMap cellar = stacked(room("-10", "-1"), room("0", "9"), tokens);
  CHECK(cellar.tokens.at(0).elevation == 0);
  CHECK(cellar.map.shown_storey == 1);
  CHECK(stopped(cellar, ft(12, 12), ft(12, 12, 12)));
  CHECK(stopped(cellar, ft(40, 40), ft(40, 40, 12)));

  const LoadedMap flat = bare_scene(tokens);
  REQUIRE(flat.tokens.size() == 1);
  CHECK(flat.tokens[0].elevation == 0);
  CHECK(
      holds(notes_of(flat, MapNote::Kind::other), "'Rat' is wholly below the lowest floor, and is left out"));
  CHECK(holds(notes_of(flat, MapNote::Kind::other), "'Eel' is partly below"));
}

TEST_CASE("a scene opens on its initial level, or else at the ground") {
  const Folder folder;
  const auto shown = [&](std::string_view initial, std::string_view map) {
    folder.write("inn.json",
                 fmt::format(R"({{"width": 9, "height": 9, "grid": 9, "initialLevel": {}, "levels": [
      {{"_id": "r", "elevation": {{"bottom": 20}}}}, {{"_id": "g", "elevation": {{"bottom": 0}}}},
      {{"_id": "c", "elevation": {{"bottom": -10}}}}]}})",
                             initial));
    return folder.load(map).map.shown_storey;
  };
  CHECK(shown(R"("r")", "inn.json") == 2);
  CHECK(shown(R"("gone")", "inn.json") == 1);
  CHECK(shown("null", "inn.json") == 1);
  CHECK(shown(R"("r")", "{file: inn.json, level: 1}") == 0);
}

TEST_CASE("a scene's image is found near its file") {
  for (const char* place :
       {"mod/packs/Old Inn.webp", "mod/maps/Old Inn.webp", "mod/packs/Old Inn.jpg", "mod/packs/inn.png"}) {
    const Folder folder;
    folder.write("mod/packs/inn.json",
                 R"({"width": 9, "height": 9, "grid": 9, "img": "modules/x/maps/Old%20Inn.webp"})");
    CHECK(holds(notes_of(folder.load("mod/packs/inn.json"), MapNote::Kind::missing_image), "Inn.webp"));
    folder.write(place, png_header(9, 9));
    CHECK(folder.load("mod/packs/inn.json").map.art.at(0).bytes() == png_header(9, 9));
  }
}

TEST_CASE("a scene with too many walls is refused") {
  std::string levels = R"({"_id": "0"})";
  std::string even_ids = R"("0")";
  for (int i = 1; i < 100; ++i) {
    levels += fmt::format(R"(, {{"_id": "{0}", "elevation": {{"bottom": {0}}}}})", i);
    if (i % 2 == 0) even_ids += fmt::format(R"(, "{}")", i);
  }
  const std::vector walls(4001, fmt::format(R"({{"c": [0, 0, 9, 9], "levels": [{}]}})", even_ids));
  const std::string members = fmt::format(R"("levels": [{}], "walls": [{}])", levels, fmt::join(walls, ","));
  CHECK(holds(error_of([&] { bare_scene(members); }), "limit of 200000 wall segments"));
}

TEST_CASE("a pack says what it holds, and one scene can be picked") {
  const Folder folder;
  folder.write("maps.db", R"({"_id": "a", "name": "Inn", "width": 10, "height": 10, "grid": 10}
{"_id": "b", "name": "Dark Cave", "width": 10, "height": 10, "grid": 10}
{"_id": "c", "name": "Gone", "width": 10, "height": 10, "grid": 10}
{"_id": "b", "name": "Dark Cave", "width": 30, "height": 10, "grid": 10}
{"_id": "c", "$$deleted": true}
)");
  CHECK(holds(folder.error("maps.db"), "a pack of 2 scenes ('Inn', 'Dark Cave')"));
  CHECK(folder.load("{file: maps.db, scene: dark cave}").map.grid.columns() == 3);
  CHECK(holds(folder.error("{file: maps.db, scene: dark cove}"), "did you mean 'Dark Cave'?"));
  CHECK(holds(error_of([] { bare_scene(R"("walls": ["a1b2"])"); }), "Export Data"));
}

}  // namespace areacast::maps
