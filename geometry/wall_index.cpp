#include "geometry/wall_index.hpp"

#include "geometry/polygon.hpp"

namespace areacast {

WallIndex::WallIndex(std::vector<Obstruction> obstructions)
    : obstructions_(std::move(obstructions)), segments_(list_segments()), solids_(list_solids()) {
  ends_.reset(segments_.entries().size());
  for (const Segment& segment : segments_.entries()) ends_.push(segment);
}

std::vector<Segment> WallIndex::list_segments() {
  const auto narrow = [](Coord value) { return static_cast<std::int32_t>(value); };
  std::size_t most = 0;
  for (const Obstruction& obstruction : obstructions_) most += obstruction.points.size();
  std::vector<Segment> segments;
  segments.reserve(most);
  for (std::uint32_t id = 0; id < obstructions_.size(); ++id) {
    const Obstruction& wall = obstructions_[id];
    has_partial_cover_ |= wall.stops.has(Sense::half_cover) || wall.stops.has(Sense::three_quarters_cover);
    wall.each_segment([&](const Plan& a, const Plan& b) {
      segments.push_back({narrow(a.x()), narrow(a.y()), narrow(b.x()), narrow(b.y()), narrow(wall.bottom),
                          narrow(wall.top), ObstructionId{id},
                          static_cast<std::uint32_t>(segments.size()) & 0x7FFF'FFFFU, wall.solid});
    });
  }
  segment_count_ = segments.size();
  return segments;
}

std::vector<Footprint> WallIndex::list_solids() const {
  std::vector<Footprint> solids;
  for (std::uint32_t id = 0; id < obstructions_.size(); ++id) {
    const Obstruction& solid = obstructions_[id];
    if (solid.solid && !solid.points.empty())
      solids.push_back({bounds_of(solid.points), ObstructionId{id}, solid.bottom, solid.top});
  }
  return solids;
}

}  // namespace areacast
