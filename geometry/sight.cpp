#include "geometry/sight.hpp"

#include "geometry/reach.hpp"

namespace areacast {

bool has_line(const Board& board, const Body& from, const Body& to, Sense sense) {
  if (is_clear(board, from.anchor, to.anchor, sense)) return true;
  for (const Point& eye : from.outline) {
    for (const Point& point : to.outline) {
      if (is_clear(board, eye, point, sense)) return true;
    }
  }
  return false;
}

Cover cover_between(const Board& board, const Body& from, const Body& to) {
  if (!has_line(board, from, to, Sense::effect)) return Cover::total;
  // A big token's anchor is in no cube's samples, and may be all that shows.
  return std::min(cover_from(board, from.outline, std::nullopt, to.cubes), Cover::three_quarters);
}

}  // namespace areacast
