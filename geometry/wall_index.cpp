#include "geometry/wall_index.hpp"

#include "geometry/polygon.hpp"

namespace areacast {

WallIndex::WallIndex(std::vector<Obstruction> obstructions)
    : obstructions_(std::move(obstructions)), segments_(list_segments()), solids_(list_solids()) {
  const std::span<const Segment> entries = segments_.entries();
  ends_.assign(entries.size(), [entries](std::size_t i) -> const Segment& { return entries[i]; });
}

std::vector<Segment> WallIndex::list_segments() {
  const auto narrow = [](Coord value) { return static_cast<std::int32_t>(value); };
  std::size_t most = 0;
  for (const Obstruction& obstruction : obstructions_) most += obstruction.points.size();
  std::vector<Segment> segments(most);
  std::uint32_t count = 0;
  Senses stops;
  Senses special;
  for (std::uint32_t id = 0; const Obstruction& wall : obstructions_) {
    stops = stops.with(wall.stops);
    special = special.with(wall.special());
    wall.each_segment([&](const Plan& a, const Plan& b) {
      segments[count] = {narrow(a.x()),     narrow(a.y()),        narrow(b.x()),
                         narrow(b.y()),     narrow(wall.bottom),  narrow(wall.top),
                         ObstructionId{id}, count & 0x7FFF'FFFFU, wall.solid};
      ++count;
    });
    ++id;
  }
  segments.resize(count);
  segment_count_ = count;
  special_ = special;
  has_partial_cover_ = stops.has(Sense::half_cover) || stops.has(Sense::three_quarters_cover);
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
