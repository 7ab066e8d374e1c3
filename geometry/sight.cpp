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
  boost::container::small_vector<Plan, 32> spots;
  for (const Point& point : body.outline) {
    if (std::find(spots.begin(), spots.end(), plan(point)) == spots.end()) spots.push_back(plan(point));
  }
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
  const auto ends = spots_of(to);
  for (const Plan& start : spots_of(from)) {
    for (const Plan& end : ends) {
      if (!corridor.is_shut(start, end) && any_line_at(corridor, from, start, to, end)) return true;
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
  if (!corridor.is_clear(from.anchor, to.anchor) && !any_line(corridor, from, to)) return Cover::total;
  const Cover cover =
      least_cover(board, from.outline, to.cubes, [&](const Point& eye, const Point& sample, Sense sense) {
        return sense == Sense::effect ? corridor.is_clear(eye, sample) : is_clear(board, eye, sample, sense);
      });
  // A big token's anchor is in no cube's samples, and may be all that shows.
  return std::min(cover, Cover::three_quarters);
}

}  // namespace areacast
