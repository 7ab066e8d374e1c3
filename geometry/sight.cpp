#include "geometry/sight.hpp"

#include <boost/container/small_vector.hpp>

#include "geometry/corridor.hpp"
#include "geometry/cover.hpp"
#include "geometry/lines.hpp"

namespace areacast {
namespace {

const Corridor& corridor_between(const Board& board, const Body& from, const Body& to, Sense sense) {
  thread_local Corridor corridor;
  corridor.gather(board, from, to, sense);
  return corridor;
}

/// An outline as it is seen from above, with each spot once.
boost::container::small_vector<Plan, 32> spots_of(const Body& body) {
  boost::container::small_vector<Plan, 32> spots(body.outline.size());
  std::size_t count = 0;
  for (const Point& point : body.outline) {
    bool known = false;
    for (std::size_t i = 0; i < count; ++i)
      known |= ((spots[i].x() ^ point.x()) | (spots[i].y() ^ point.y())) == 0;
    spots[count] = plan(point);
    count += known ? 0 : 1;
  }
  spots.resize(count);
  return spots;
}

/// Whether a clear line joins the points of the two outlines that stand at these spots.
bool any_line_at(const Corridor& corridor, const Body& from, const Plan& start, const Body& to,
                 const Plan& end) {
  for (const Point& eye : from.outline) {
    if (plan(eye) != start) continue;
    for (const Point& point : to.outline) {
      if (plan(point) == end && corridor.is_clear(eye, point)) return true;
    }
  }
  return false;
}

bool any_line(const Corridor& corridor, const Body& from, const Body& to) {
  if (corridor.is_walled_off()) return false;
  const auto ends = spots_of(to);
  for (const Plan& start : spots_of(from)) {
    for (std::span<const Plan> rest{ends.data(), ends.size()};; rest = rest.subspan(1)) {
      rest = rest.subspan(corridor.first_open(start, rest));
      if (rest.empty()) break;
      if (any_line_at(corridor, from, start, to, rest.front())) return true;
    }
  }
  return false;
}

}  // namespace

bool has_line(const Board& board, const Body& from, const Body& to, Sense sense) {
  return is_clear(board, from.anchor, to.anchor, sense) ||
         any_line(corridor_between(board, from, to, sense), from, to);
}

Cover cover_between(const Board& board, const Body& from, const Body& to) {
  const Corridor& corridor = corridor_between(board, from, to, Sense::effect);
  if (corridor.is_walled_off()) return Cover::total;
  if (!corridor.is_clear(from.anchor, to.anchor) && !any_line(corridor, from, to)) return Cover::total;
  const Cover cover =
      least_cover(board, from.outline, to.cubes, [&](const Point& eye, const Point& sample, Sense sense) {
        return sense == Sense::effect ? corridor.is_clear(eye, sample) : is_clear(board, eye, sample, sense);
      });
  // A big token's anchor is in no cube's samples, and may be all that shows.
  return std::min(cover, Cover::three_quarters);
}

}  // namespace areacast
