#include "geometry/sight.hpp"

#include <boost/container/small_vector.hpp>

#include "geometry/bodies/corridor.hpp"
#include "geometry/bodies/cover.hpp"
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
    const auto is_under = [&](const Plan& spot) { return spot.x() == point.x() && spot.y() == point.y(); };
    if (point.z() <= body.anchor.z() || std::none_of(spots.begin(), spots.end(), is_under))
      spots.emplace_back(point.x(), point.y());
  }
  return spots;
}

/// Whether a clear line joins the points of the two outlines that stand at these spots.
bool any_line_at(const Corridor& corridor, const Body& from, const Plan& start, const Body& to,
                 const Plan& end) {
  if (corridor.is_flat())
    return corridor.is_clear(raised(start, from.anchor.z()), raised(end, to.anchor.z()));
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
  if (is_clear(board, from.anchor, to.anchor, sense)) return true;
  return !is_walled_off(board, from, to, sense) &&
         any_line(corridor_between(board, from, to, sense), from, to);
}

Cover cover_between(const Board& board, const Body& from, const Body& to) {
  const bool anchors_joined = is_clear(board, from.anchor, to.anchor);
  if (!anchors_joined && is_walled_off(board, from, to, Sense::effect)) return Cover::total;
  const Corridor& corridor = corridor_between(board, from, to, Sense::effect);
  if (!anchors_joined && !any_line(corridor, from, to)) return Cover::total;

  const bool is_open = corridor.is_empty() && corridor.is_flat() && !board.contents().has_partial_cover;
  if (is_open &&
      std::ranges::any_of(to.cubes, [](const Cube& cube) { return !cube.buried && cube.kept != 0; }))
    return Cover::none;

  boost::container::small_vector<Point, 32> level_eyes;
  std::span<const Point> eyes = from.outline;
  if (corridor.is_flat() && !corridor.is_empty() && !board.contents().has_partial_cover) {
    for (const Plan& spot : spots_of(from)) level_eyes.push_back(raised(spot, from.anchor.z()));
    eyes = {level_eyes.data(), level_eyes.size()};
  }
  const Cover cover =
      least_cover(board, eyes, to.cubes, [&](const Point& eye, const Point& sample, Sense sense) {
        return sense == Sense::effect ? corridor.is_clear(eye, sample) : is_clear(board, eye, sample, sense);
      });
  // A big token's anchor is in no cube's samples, and may be all that shows.
  return std::min(cover, Cover::three_quarters);
}

}  // namespace areacast
