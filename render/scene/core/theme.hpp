// Every colour. Hues come from Okabe and Ito's palette, and those that must be told apart differ in
// lightness too, so they hold for colour-blind eyes and in grey.
#pragma once

#include <array>
#include <utility>

#include "geometry/board/obstruction.hpp"
#include "render/scene/core/drawing.hpp"

namespace areacast::render::theme {

// The page and the panels.
inline constexpr Colour page = Colour::hex(0x15181e);
inline constexpr Colour panel = Colour::hex(0x1e222b);
inline constexpr Colour raised = Colour::hex(0x2c323e);
inline constexpr Colour rule = Colour::hex(0x3a4150);
inline constexpr Colour text = Colour::hex(0xeceef2);
inline constexpr Colour quiet = Colour::hex(0x9aa3b2);
inline constexpr Colour accent = Colour::hex(0xffa63d);
inline constexpr Colour harm = Colour::hex(0xff9466);
inline constexpr Colour safe = Colour::hex(0x7cc7f2);
inline constexpr Colour warning = Colour::hex(0xf0e442);
inline constexpr Colour white = Colour::hex(0xffffff);
inline constexpr Colour ink = Colour::hex(0x1b1d23);
inline constexpr Colour plate = Colour::hex(0x15181e, 0.84);

// The map.
inline constexpr Colour floor = Colour::hex(0xe6dfd0);
inline constexpr Colour flagstone = Colour::hex(0x7a6a4c, 0.05);
inline constexpr Colour grid = Colour::hex(0x40382a, 0.2);
inline constexpr Colour wall = Colour::hex(0x23252c);
inline constexpr Colour wall_on_art = Colour::hex(0xf4f1e8);
inline constexpr Colour solid = Colour::hex(0x434753);
inline constexpr Colour low_wall = Colour::hex(0x9c8f78);
inline constexpr Colour door = Colour::hex(0xc98a3c);
inline constexpr Colour window = Colour::hex(0x8fd3f7);
inline constexpr Colour curtain = Colour::hex(0xcc79a7);
inline constexpr Colour terrain = Colour::hex(0x3fb68f);

// Areas.
inline constexpr Colour outline = Colour::hex(0xfff4d6);
inline constexpr Colour outline_edge = Colour::hex(0x7a2800, 0.9);
inline constexpr Colour shadow = Colour::hex(0x141c30, 0.25);
inline constexpr Colour drop = ink.faded(0.45);
inline constexpr std::array sub_areas{Colour::hex(0x7d1f3f), Colour::hex(0x1d3f8f), Colour::hex(0x00604a)};
inline constexpr Colour zone = Colour::hex(0x009e73);
inline constexpr Colour zone_plate = Colour::hex(0x06503c, 0.92);
inline constexpr Colour fog = Colour::hex(0x8b97a6);
inline constexpr Colour darkness = Colour::hex(0x2a1a4a);

constexpr Colour lit(Cover cover) {
  switch (cover) {
    case Cover::none: return Colour::hex(0xf0560a, 0.56);
    case Cover::half: return Colour::hex(0xffc933, 0.66);
    case Cover::three_quarters: return Colour::hex(0x6cc0ee, 0.66);
    case Cover::total: return shadow;
  }
  std::unreachable();
}

// Tokens, and the series of a chart. The first is the players' side.
inline constexpr std::array teams{Colour::hex(0x0b72c4), Colour::hex(0x7d1f3f), Colour::hex(0x00805e),
                                  Colour::hex(0x8a6200), Colour::hex(0x4b3a8f)};
inline constexpr Colour no_team = Colour::hex(0x596170);
inline constexpr Colour healthy = Colour::hex(0x3fd0a0);
inline constexpr std::array series{Colour::hex(0xe69f00), Colour::hex(0x56b4e9), Colour::hex(0x2fbf94),
                                   Colour::hex(0xcc79a7), Colour::hex(0xf0e442), Colour::hex(0xe8702a)};

}  // namespace areacast::render::theme
