// Universal VTT files, plain images, and files that are not maps.
#include "tests/sim/files/maps/helpers.hpp"

namespace areacast::maps {
namespace {

/// A room whose map is cropped, with a pillar that does not quite close, two doors and a window.
constexpr std::string_view uvtt_room = R"({"format": 0.3,
 "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 8, "y": 6}, "pixels_per_grid": 70},
 "line_of_sight": [[{"x": 14, "y": 20}, {"x": 14, "y": 22}], [{"x": 14, "y": 24}, {"x": 14, "y": 25.9}],
                   [{"x": 10, "y": 26}, {"x": 40, "y": 26}], [{"x": 11, "y": 21}, {"x": 11, "y": 21}], []],
 "objects_line_of_sight": [[{"x": 16, "y": 21}, {"x": 17, "y": 21}, {"x": 17, "y": 22}, {"x": 16, "y": 22},
                            {"x": 16, "y": 21.0078}]],
 "portals": [{"bounds": [{"x": 0, "y": 0}, {"x": 1, "y": 0}], "closed": true},
             {"bounds": [{"x": 14, "y": 22}, {"x": 14, "y": 23}], "closed": true},
             {"bounds": [{"x": 14, "y": 23}, {"x": 14, "y": 22}], "closed": true},
             {"bounds": [{"x": 14, "y": 23}, {"x": 14, "y": 24}], "closed": false}],
 "image": "iVBORw0KGgoAAAAN"})";

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  return std::string{text}.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("a Universal VTT file gives walls, doors, windows and its image") {
  const Folder folder;
  folder.write("maps/room.dd2vtt", uvtt_room);
  const LoadedMap loaded = folder.load("maps/room.dd2vtt");
  CHECK(loaded.map.grid == Grid{8, 6});
  CHECK(ids_of(loaded) == std::vector<std::string>{"door2", "door1", "window1"});
  CHECK(stopped(loaded, ft(15, 12), ft(25, 12), Sense::sight));
  CHECK(stopped(loaded, ft(15, 17), ft(25, 17)));
  CHECK_FALSE(stopped(loaded, ft(15, 17), ft(25, 17), Sense::sight));
  REQUIRE(loaded.map.art.size() == 1);
  CHECK(loaded.map.art[0].extent.high == Plan{4000, 3000});
  CHECK(loaded.map.art[0].bytes() == png_header(1, 1).substr(0, 12));

  CHECK(notes_of(loaded, MapNote::Kind::welded) == "welded a gap of 0.04 ft in G2\n");
  CHECK(notes_of(loaded, MapNote::Kind::gap_left) == "left open a gap of 0.5 ft in E6\n");
  CHECK(stopped(loaded, ft(25, 5.02), ft(32, 5.02)));
  CHECK_FALSE(stopped(folder.load("{file: maps/room.dd2vtt, weld: 0}"), ft(25, 5.02), ft(32, 5.02)));
  CHECK(notes_of(folder.load("{file: 'maps\\room.dd2vtt', weld: 1 ft}"), MapNote::Kind::gap_left).empty());
}

TEST_CASE("a missing or damaged image never stops the geometry") {
  const Folder folder;
  for (const char* image : {"null", "\"\"", "\"not an image\""}) {
    folder.write("room.uvtt", "\xEF\xBB\xBF" + replaced(uvtt_room, "\"iVBORw0KGgoAAAAN\"", image));
    const LoadedMap loaded = folder.load("room.uvtt");
    CHECK(loaded.map.art.empty());
    CHECK(holds(notes_of(loaded, MapNote::Kind::missing_image), "image"));
    CHECK(stopped(loaded, ft(15, 2), ft(25, 2)));
  }
  CHECK(holds(notes_of(folder.load("{file: room.uvtt, image: lost.png}"), MapNote::Kind::missing_image),
              "lost.png"));
  folder.write("night.png", png_header(80, 60));
  CHECK(folder.load("{file: room.uvtt, image: night.png}").map.art.at(0).bytes() == png_header(80, 60));
}

TEST_CASE("map files stack into floors") {
  const Folder folder;
  folder.write("room.dd2vtt", uvtt_room);
  const LoadedMap loaded = folder.load("floors: [room.dd2vtt, {file: room.dd2vtt, holes: B2}]");
  CHECK(loaded.map.art.at(1).bottom == 1000);
  CHECK(ids_of(loaded).size() == 6);
  CHECK(stopped(loaded, ft(15, 2, 12), ft(25, 2, 12)));
  CHECK(stopped(loaded, ft(2, 2), ft(2, 2, 12)));
  CHECK_FALSE(stopped(loaded, ft(7, 7), ft(7, 7, 12)));
}

TEST_CASE("a plain image is cut into cells by pixels, by size or by its name") {
  const Folder folder;
  folder.write("cave.png", png_header(710, 500));
  const BattleMap map = folder.load("{file: cave.png, pixels_per_cell: 70 px, offset: [10, 14]}").map;
  CHECK(map.grid == Grid{10, 7});
  CHECK(map.art.at(0).extent.low == Plan{-71, -100});
  CHECK(folder.load("{file: cave.png, size: [71, 50]}").map.art.at(0).extent.high == Plan{35500, 25000});
  CHECK(holds(notes_of(folder.load("{file: cave.png, size: [5, 7]}"), MapNote::Kind::other), "stretched"));
  CHECK(holds(folder.error("cave.png"), "pixels_per_cell"));
  folder.write("Crypt 700x490 [10x7].PNG", png_header(700, 490));
  CHECK(folder.load("Crypt 700x490 [10x7].PNG").map.grid == Grid{10, 7});
}

TEST_CASE("a file that is not a map is named for what it is") {
  const Folder folder;
  const auto error = [&](std::string_view bytes) {
    folder.write("bad.json", bytes);
    return folder.error("file: bad.json");
  };
  CHECK(holds(error(uvtt_room.substr(0, uvtt_room.size() - 9)), "bad.json:11:21: this map file stops short"));
  CHECK(holds(error(replaced(uvtt_room, "0.3,", "0.3;")), "bad.json:1:15: this map file is not valid JSON"));
  CHECK(error(replaced(uvtt_room, "25.9", "\"far\"")) ==
        "test.yaml:1:7: bad.json: 'line_of_sight[1][1].y' should be a number");
  CHECK(holds(error(replaced(uvtt_room, "map_size", "size")), "'resolution.map_size' is missing"));
  CHECK(holds(error(replaced(uvtt_room, "25.9", "1e30")), "the limit is 20000"));
  CHECK(holds(error(replaced(uvtt_room, "25.9", "1e999")), "too large"));
  CHECK(holds(error(replaced(uvtt_room, "\"x\": 8", "\"x\": 80000")), "the limit is 10000 each way"));
  CHECK(holds(error(replaced(uvtt_room, "25.9", "NaN")), "no NaN"));
  CHECK(holds(error(replaced(uvtt_room, "25.9", "25.9, ")), "remove the comma"));
  CHECK(error(fmt::format("// the cellar\n{}", uvtt_room)) == "no error");
  CHECK(holds(error(""), "empty"));
  CHECK(holds(error("PK\3\4"), "zip archive"));
  CHECK(holds(error("<!DOCTYPE html>"), "web page"));
  CHECK(holds(error("\x89PNG and then nothing useful"), "image is damaged"));
  CHECK(holds(error(R"({"header": {}, "world": {}})"), "Dungeondraft's own save"));
  CHECK(holds(error(R"({"walls": []})"), "no grid"));
  CHECK(holds(error("[1, 2]"), "JSON, but not a map"));
  CHECK(holds(error(std::string(7'000'000, '[')), "limit of 6000000 values"));
  CHECK(holds(folder.error("bda.json"), "did you mean 'bad.json'?"));
}

TEST_CASE("with a size, a plain image that is lost or damaged leaves the walls") {
  const Folder folder;
  folder.write("junk.png", "junk");
  folder.write("cut.png", png_header(80, 60).substr(0, 14));
  folder.write("room.gif", "GIF89a");
  for (const char* name : {"gone.png", "junk.png", "cut.png", "room.gif"}) {
    const LoadedMap loaded =
        folder.load(fmt::format("{{file: {}, size: [10, 8], walls: [[[20, 0], [20, 40]]]}}", name));
    CHECK(loaded.map.grid == Grid{10, 8});
    CHECK(stopped(loaded, ft(15, 2), ft(25, 2)));
    CHECK(holds(notes_of(loaded, MapNote::Kind::missing_image), name));
    CHECK(holds(folder.error(name), name));
  }
  CHECK(holds(folder.error("{file: gone.dd2vtt, size: [10, 8]}"), "there is no file"));
}

TEST_CASE("a JPEG is measured the way up that EXIF shows it") {
  using namespace std::string_literals;
  const Folder folder;
  const auto write = [&](const std::string& exif) {
    folder.write("cave.jpg", "\xFF\xD8\xFF\xE0\0\2\xFF\xE1\0\x1E"s + "Exif\0\0"s + exif +
                                 "\xFF\xC0\0\x0B\x08\0\x3C\0\x50\1\1\x11\0\xFF\xDA\0\x08\1\1\0\0\x3F\0"s);
  };
  write("MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\1\0\0"s);
  CHECK(folder.load("{file: cave.jpg, pixels_per_cell: 10}").map.grid == Grid{8, 6});
  write("MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0"s);
  CHECK(folder.load("{file: cave.jpg, pixels_per_cell: 10}").map.grid == Grid{6, 8});
  write("II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\3\0\0\0"s);
  CHECK(folder.load("{file: cave.jpg, pixels_per_cell: 10}").map.grid == Grid{8, 6});
  write("II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\x08\0\0\0"s);
  CHECK(folder.load("{file: cave.jpg, pixels_per_cell: 10}").map.grid == Grid{6, 8});
}

TEST_CASE("other pictures, documents and videos are named for what they are") {
  const Folder folder;
  for (const auto& [name, bytes, what] : {std::array{"a.gif", "GIF89a", "a GIF image"},
                                          {"a.BMP", "BM6", "a BMP image"},
                                          {"a.pdf", "%PDF-1.7", "a PDF"},
                                          {"a.mp4", "....ftypisom", "a video"}}) {
    CHECK(is_map_file(folder.write(name, bytes)));
    CHECK(holds(folder.error(name), what));
  }
}

TEST_CASE("only a Foundry file has scenes to pick from") {
  const Folder folder;
  folder.write("room.dd2vtt", uvtt_room);
  folder.write("cave.png", png_header(80, 60));
  CHECK(holds(folder.error("{file: room.dd2vtt, scene: Inn}"), "this file is a Universal VTT export"));
  CHECK(holds(folder.error("{file: cave.png, size: [8, 6], scene: Inn}"), "this file is an image"));
}

TEST_CASE("maps are told from scenarios") {
  const Folder folder;
  CHECK(is_map_file("Cave.DD2VTT"));
  CHECK(is_map_file("cave.jpeg"));
  CHECK(is_map_file(folder.write("scene.json", R"({"grid": 100, "walls": []})")));
  CHECK_FALSE(is_map_file(folder.write("fight.json", R"({"map": {"size": [4, 4]}})")));
  CHECK_FALSE(is_map_file("fight.yaml"));
}

}  // namespace areacast::maps
