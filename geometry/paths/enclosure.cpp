// A ring parts two spots when it crosses the line between them an odd number of times. So each segment is two
// nodes, for coming to its first end after an even or an odd number of crossings. Segments that touch join
// their nodes, and there is such a ring once a segment's two nodes are joined.
#include "geometry/paths/enclosure.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include "geometry/core/polygon.hpp"

namespace areacast::paths {
namespace {

/// The share of the way along `one` of a point that is on `other` too.
std::optional<Fraction> touch(const Segment& one, const Segment& other) {
  const Plan run = one.b() - one.a();
  const Plan other_run = other.b() - other.a();
  const Plan gap = other.a() - one.a();
  const Coord determinant = cross(run, other_run);
  if (determinant == 0) {
    if (on_segment(other.a(), other.b(), one.a())) return Fraction{0, 1};
    for (const Plan& end : {other.a(), other.b()}) {
      if (on_segment(one.a(), one.b(), end)) return Fraction{run.dot(end - one.a()), run.squaredNorm()};
    }
    return std::nullopt;
  }
  const Coord sign = determinant > 0 ? 1 : -1;
  const Coord share = sign * cross(gap, other_run);
  const Coord other_share = sign * cross(gap, run);
  if (std::min(share, other_share) < 0 || std::max(share, other_share) > sign * determinant)
    return std::nullopt;
  return Fraction{share, sign * determinant};
}

/// The line between the two spots. A point on it counts as being to its left.
struct Probe {
  Plan from;
  Plan to;

  Coord side(const Plan& spot) const { return cross(to - from, spot - from); }
  bool is_right(const Segment& segment, Fraction share) const {
    const Coord first = side(segment.a());
    return Wide{first} * share.denominator + Wide{side(segment.b()) - first} * share.numerator > 0;
  }
  /// Whether a segment crosses the probe between its first end and a given point of the segment. `right` says
  /// whether that point is to the right of the probe.
  bool is_crossed(const Segment& segment, bool right) const {
    const Plan run = segment.b() - segment.a();
    return (side(segment.a()) > 0) != right &&
           (cross(run, from - segment.a()) > 0) != (cross(run, to - segment.a()) > 0);
  }
};

std::vector<Segment> blocking_segments(const Passage& passage, const SearchScope& scope, const Rect& near) {
  std::vector<Segment> segments = passage.segments_in(near);
  std::erase_if(segments, [&, low = scope.lowest(), high = scope.highest()](const Segment& segment) {
    return !passage.board.always_stops(segment.owner, passage.sense) || !segment.holds(low, high);
  });
  const Rect edge{scope.bounds.low.cwiseMax(-coord_limit), scope.bounds.high.cwiseMin(coord_limit)};
  const Obstruction ring{{edge.low, {edge.high.x(), edge.low.y()}, edge.high, {edge.low.x(), edge.high.y()}},
                         true};
  ring.each_segment([&](const Plan& a, const Plan& b) {
    if (!Rect::between(a, b).meets(near)) return;
    const Eigen::Vector2i first = near.nearest(a).cast<int>();
    const Eigen::Vector2i last = near.nearest(b).cast<int>();
    if (first != last) segments.push_back({first.x(), first.y(), last.x(), last.y()});
  });
  for (std::uint32_t i = 0; i < segments.size(); ++i) segments[i].serial = i & 0x7FFF'FFFFU;
  return segments;
}

}  // namespace

bool is_shut_off(const Passage& passage, const SearchScope& scope, const Rect& near, const Plan& from,
                 const Plan& to) {
  const std::vector<Segment> segments = blocking_segments(passage, scope, near);
  const auto holds_an_end = [&](const Segment& each) {
    return on_segment(each.a(), each.b(), from) || on_segment(each.a(), each.b(), to);
  };
  if (std::ranges::any_of(segments, holds_an_end)) return false;

  const Probe probe{from, to};
  const Buckets<Segment> buckets{segments};
  boost::disjoint_sets_with_storage<> sets{2 * segments.size()};
  return std::ranges::any_of(segments, [&](const Segment& one) {
    const auto even = 2 * static_cast<std::size_t>(one.serial);
    return buckets.along(one.a(), one.b(), [&](const Segment& other) {
      const std::optional<Fraction> share = other.serial < one.serial ? touch(one, other) : std::nullopt;
      if (!share) return false;
      const bool right = probe.is_right(one, *share);
      const std::size_t odd = probe.is_crossed(one, right) != probe.is_crossed(other, right) ? 1 : 0;
      const auto other_even = 2 * static_cast<std::size_t>(other.serial);
      sets.union_set(even, other_even + odd);
      sets.union_set(even + 1, other_even + 1 - odd);
      return sets.find_set(even) == sets.find_set(even + 1);
    });
  });
}

}  // namespace areacast::paths
