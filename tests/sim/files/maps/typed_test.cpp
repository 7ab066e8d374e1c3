// Maps that are typed in a scenario: sizes, walls, sketches, ceilings and floors.
#include "sim/dice/name.hpp"
#include "tests/sim/files/maps/helpers.hpp"

namespace areacast::maps {

TEST_CASE("a size, a grid and a cell are read as people type them") {
  for (const char* size : {"[30, 20]", "30x20", "30 X 20", "30 by 20", "30, 20"}) {
    CHECK(typed_map(fmt::format("size: {}", size)).map.grid == Grid{30, 20});
  }
  const BattleMap map = typed_map("{Size: [4, 5], grid: Hex Even Columns, cell: 1.5 m}").map;
  CHECK(map.grid == Grid{4, 5, GridKind::hex_even_columns});
  CHECK(map.scale.text({2000}) == "6 m");
  CHECK(map.scale.length(20).steps == 2000);
  CHECK(typed_map("{size: [4, 5], grid: none, walls: [], solids: , floors: []}").map.grid.kind() ==
        GridKind::none);
  CHECK(typed_map("{size: [4, 4], cell: 10, walls: [[[0, 0], [10, 0]]]}").map.obstructions[0].points[1].x() ==
        500);
}

TEST_CASE("walls and solids take their kinds, heights and terms") {
  const LoadedMap loaded = typed_map(R"(
size: [20, 20]
walls:
  - {points: [[10, 0], [10, 20]], top: 3}
  - {kind: Door, points: [E1.nw, E2.nw], open: yes, secret: true}
  - {id: door1, kind: window, points: [[30, 0], [30, 20]]}
  - {points: [[40, 0], [40, 20]], cover: three-quarters}
  - {points: [[50, 0], [50, 20]], terrain: sight, stops: nothing}
  - {points: [[55, 0], [55, 20]], terrain: sight, stops: nothing}
  - {points: [[70, 0], [70, 20]], one_way: left}
  - {points: [[90, 0], [90, 20]], proximity: 5 ft}
solids: ['C10:D11', {points: F10, bottom: 10, top: 11}]
)");
  CHECK(stopped(loaded, ft(7, 2), ft(12, 2)));
  CHECK_FALSE(stopped(loaded, ft(7, 2, 3), ft(27, 2, 3)));
  CHECK(ids_of(loaded) == std::vector<std::string>{"door2", "door1"});
  CHECK(loaded.map.labels[1].secret);
  CHECK(loaded.map.obstructions[3].stops == granting(Cover::three_quarters));
  CHECK_FALSE(stopped(loaded, ft(45, 2), ft(52, 2), Sense::sight));
  CHECK(stopped(loaded, ft(45, 2), ft(57, 2), Sense::sight));
  CHECK(stopped(loaded, ft(75, 2), ft(65, 2)));  // walking south, east is on the left
  CHECK_FALSE(stopped(loaded, ft(65, 2), ft(75, 2)));
  CHECK_FALSE(stopped(loaded, ft(87, 2), ft(99, 2), Sense::sight));
  CHECK(stopped(loaded, ft(99, 2), ft(87, 2), Sense::sight));
  CHECK(loaded.map.obstructions[8].points ==
        std::vector<Plan>{{1000, 4500}, {2000, 4500}, {2000, 5500}, {1000, 5500}});
}

TEST_CASE("typed walls are not welded") {
  CHECK_FALSE(stopped(typed_map("{size: [4, 4], walls: [[[5, 0], [5, 9.95]], [[5, 10.05], [5, 20]]]}"),
                      ft(0, 10), ft(9, 10)));
}

TEST_CASE("a mistake in a map is given with its place and a way out") {
  const auto wall_error = [](std::string_view wall) {
    return typed_error(fmt::format("size: [4, 4]\nwalls:\n- {}", wall));
  };
  CHECK(wall_error("{pionts: []}") == "test.yaml:3:4: a wall has no key 'pionts'; did you mean 'points'?");
  CHECK(holds(wall_error("{kind: dor, points: [A1, A2]}"), "did you mean 'door'?"));
  CHECK(holds(wall_error("{points: [0, 0, 5, 5]}"), "brackets of its own"));
  CHECK(holds(wall_error("{points: [A1]}"), "two or more"));
  CHECK(holds(wall_error("{points: [A1, A2], bottom: 5, top: 5}"), "above the bottom"));
  CHECK(holds(wall_error("{points: [A1, A2], bottom: -1}"), "negative"));
  CHECK(holds(wall_error("{points: [A1, A2], cover: half, stops: sight}"), "stops nothing"));
  CHECK(holds(wall_error("{id: a, points: [A1, A2]}\n- {id: A, points: [A1, A2]}"),
              "4:3: the id 'A' is given twice"));
  CHECK(holds(typed_error("size: [0, 4]"), "from 1 to 10000"));
  CHECK(holds(typed_error("{size: [4, 4], cell: 0}"), "a cell cannot be 0"));
  CHECK(holds(typed_error("{size: [4, 4], weld: 5}"), "doorways"));
  CHECK(holds(typed_error("{size: [4, 4], level: 2}"), "one floor"));
  CHECK(holds(typed_error("walls: []"), "needs a 'size'"));
}

TEST_CASE("a sketch gives rock, doors, windows, pillars and tokens") {
  const LoadedMap loaded = typed_map(R"(
sketch: |
  ###=####
  #g..O..#
  #g..TT.+..
  #...TT.#
  ########
legend: {g: goblin, T: {id: troll, size: large, team: monsters}}
)");
  CHECK(loaded.map.grid == Grid{10, 5});
  CHECK(ids_of(loaded) == std::vector<std::string>{"window1", "door1"});
  REQUIRE(loaded.tokens.size() == 3);
  CHECK(loaded.tokens[1].name == "goblin2");
  CHECK(loaded.tokens[2].foot == Plan{2500, 1500});
  CHECK(stopped(loaded, ft(32, 12), ft(42, 12)));
  CHECK(stopped(loaded, ft(17, 7), ft(27, 7)));
  CHECK_FALSE(stopped(loaded, ft(7, 12), ft(36, 12)));
  CHECK(stopped(loaded, ft(17, 7), ft(17, 1)));
  CHECK_FALSE(stopped(loaded, ft(17, 7), ft(17, 1), Sense::sight));
}

TEST_CASE("a sketched room is sealed, in every style") {
  for (const char* rows : {"['+--+-+-+', '|..|...|', 'D..$...W', '|..|...|', '+--+--=+']",
                           "['--------', '|......|', '+......|', '|......|', '---++---']",
                           "[' ------', '|......|', '|......|', '|......|', '.______.']",
                           "['|------|', '|......|', '|......|', '|......|', '|--D---|']",
                           "['┌──────┐', '│......│', '│......+', '│......│', '└──────┘']",
                           "['┏━━━━━━┓', '┃......┃', '┃......╏', '┃......┃', '┗━━┅┅━━┛']",
                           "['╭──────╮', '│......│', '│......│', '│......│', '╰──────╯']",
                           "['▛▀▀▀▀▀▀▜', '▌......▐', '▓......░', '▌......▐', '╲▄▄▄▄▄▄╱']",
                           "['.######.', '|......|', '|......|', '|......|', '.######.']",
                           "['.------.', '#......#', '#......#', '#......#', 'a------b']",
                           "['|######|', '|......|', '|......|', '|......|', '|######|']",
                           "['--------', '#......#', '#......#', '#......#', '--------']",
                           "['.######.', '|......|', '|......|', '|......|', '.--##--.']",
                           "['###--###', '#......|', '=......O', '#......|', '##++####']"}) {
    CAPTURE(rows);
    const Board board{typed_map(fmt::format("sketch: {}", rows)).map.obstructions};
    int leaks = 0;
    for (int degrees = 0; degrees < 720; ++degrees) {
      const double angle = degrees * 0.00872664626;
      for (const Point& from : {ft(7.5, 7.5), ft(32.5, 17.5), ft(32.5, 7.5), ft(7.5, 17.5)}) {
        leaks += is_clear(board, from, from + ft(90 * std::cos(angle), 90 * std::sin(angle), 0)) ? 1 : 0;
      }
    }
    CHECK(leaks == 0);
  }
}

TEST_CASE("a ring of any mix of rock and thin walls is sealed, whatever is in its corners") {
  for (int style = 0; style < 16 * 5; ++style) {
    const auto side = [&](int bit, char thin) { return (style >> bit & 1) != 0 ? '#' : thin; };
    const std::string rows =
        fmt::format("['{0}{1}{1}{0}', '{2}..{3}', '{2}..{3}', '{0}{4}{4}{0}']", ".#-|g"[style / 16],
                    side(0, '-'), side(1, '|'), side(2, '|'), side(3, '-'));
    CAPTURE(rows);
    const Board board{typed_map("sketch: " + rows).map.obstructions};
    int leaks = 0;
    for (int degrees = 0; degrees < 360; ++degrees) {
      const double angle = degrees * 0.01745329252;
      for (const Point& from : {ft(6, 6), ft(14, 6), ft(6, 14), ft(14, 14)}) {
        leaks += is_clear(board, from, from + ft(90 * std::cos(angle), 90 * std::sin(angle), 0)) ? 1 : 0;
      }
    }
    CHECK(leaks == 0);
  }
}

TEST_CASE("in a sketch, letters of any script are tokens and symbols are not") {
  CHECK(typed_map("sketch: ['дΩ竜é7']").tokens.size() == 5);
  for (const char* symbol : {"—", "■", "•", "🐉"}) {
    CHECK(holds(typed_error(fmt::format("sketch: ['.{}']", symbol)), "in B1 has no meaning"));
  }
  CHECK(typed_map("{sketch: ['🐉'], legend: {🐉: dragon}}").tokens.at(0).name == "dragon");
}

TEST_CASE("names match in either case, in any script") {
  CHECK(key_form("Красный ДРАКОН") == "красный_дракон");
  CHECK(key_form("ΟΞΎΣ") == "οξύς");
  CHECK(key_form("GRÖßE 竜") == "größe_竜");
  CHECK(typed_map("{size: [4, 4], floors: [{name: Зал}, {name: Чердак}], level: чердак}").map.shown_storey ==
        1);
}

TEST_CASE("a decimal comma is named, between braces too") {
  for (const char* map : {"size: [4, 4]\ncell: 1,5 m", "{size: [4, 4], cell: 1,5 m}",
                          "{size: [4, 4], walls: [{points: [A1, A2], top: 1,5 m}]}"}) {
    CHECK(holds(typed_error(map), "'1,5 m' has a comma in it; write 1.5"));
  }
}

TEST_CASE("a mistake in a sketch names its cell and line") {
  CHECK(holds(typed_error("sketch: |\n  ###\n  #?#\n"), "test.yaml:3:1: '?' in B2 has no meaning"));
  CHECK(holds(typed_error("sketch: ['...', '.D.', '...']"), "needs a wall on both sides"));
  CHECK(holds(typed_error("sketch:\n  ####\n"), "sketch: |"));
  CHECK(holds(typed_error("{sketch: '##', grid: hex}"), "squares"));
}

TEST_CASE("a ceiling stops what would clear a wall") {
  const LoadedMap loaded = typed_map("{size: [4, 4], ceiling: 10}");
  CHECK(stopped(loaded, ft(2, 2), ft(2, 2, 12)));
  CHECK_FALSE(stopped(loaded, ft(2, 2), ft(19, 19, 9.99)));
  CHECK(loaded.map.labels[0].slab);
}

TEST_CASE("floors are sealed from each other but for their holes") {
  const LoadedMap loaded = typed_map(R"(
size: [8, 8]
level: the loft
floors:
  - {name: Hall, walls: [[[20, 0], [20, 40]]]}
  - {sketch: ['>a'], at: G1, holes: ['B2:C2', C2, [[5, 30], [15, 30], [5, 40]]], height: 15}
  - {name: The Loft, outline: 'A1:D8', walls: [{points: [[10, 0], [10, 40]], top: 3}]}
)");
  REQUIRE(loaded.map.storeys.size() == 3);
  CHECK(loaded.map.storeys[2].bottom == 2500);
  CHECK(loaded.map.shown_storey == 2);
  CHECK(loaded.tokens.at(0).foot == Plan{3750, 250});
  CHECK(loaded.tokens.at(0).elevation == 1000);
  std::vector<std::string> open;
  for (std::int32_t i = 0; i < 64; ++i) {
    const Plan spot = loaded.map.grid.centre({i % 8, i / 8});
    if (!stopped(loaded, raised(spot, 250), raised(spot, 1250))) open.push_back(cell_name({i % 8, i / 8}));
  }
  CHECK(open == std::vector<std::string>{"G1", "B2", "C2", "B7"});
  CHECK_FALSE(stopped(loaded, ft(10, 7), ft(10, 7, 12)));  // where two holes overlap
  CHECK(stopped(loaded, ft(17, 22, 9.9), ft(23, 22, 9.9)));
  CHECK_FALSE(stopped(loaded, ft(17, 22, 10), ft(23, 22, 10)));
  CHECK(stopped(loaded, ft(7, 22, 27), ft(13, 22, 27)));
  CHECK(stopped(loaded, ft(17, 22, 12), ft(17, 22, 27)));
  CHECK_FALSE(stopped(loaded, ft(23, 22, 12), ft(23, 22, 27)));

  CHECK(holds(typed_error("{size: [4, 4], floors: [{name: Hall}, {name: Loft}], level: lofft}"),
              "did you mean 'Loft'?"));
  CHECK(holds(typed_error("{size: [4, 4], floors: [{holes: B2}]}"), "lowest floor"));
}

}  // namespace areacast::maps
