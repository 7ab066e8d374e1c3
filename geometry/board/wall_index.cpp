#include "geometry/board/wall_index.hpp"

#include "geometry/core/polygon.hpp"

namespace areacast {

WallIndex::WallIndex(std::vector<Obstruction> obstructions, const WallIndex* before)
    : obstructions_(std::move(obstructions)),
      first_id_(before != nullptr ? before->first_id_ + static_cast<std::uint32_t>(before->size()) : 0),
      contents_(before != nullptr ? before->contents_ : Contents{}),
      segments_(list_segments()),
      solids_(list_solids()) {
  contents_.has_solids |= !solids_.empty();
  const std::span<const Segment> entries = segments_.entries();
  lanes_.assign(entries.size(), [entries](std::size_t i) -> const Segment& { return entries[i]; });
}

std::vector<Segment> WallIndex::list_segments() {
  const auto narrow = [](Coord value) { return static_cast<std::int32_t>(value); };
  std::size_t most = 0;
  for (const Obstruction& obstruction : obstructions_) most += obstruction.points.size();
  std::vector<Segment> segments(most);
  const auto first_serial = static_cast<std::uint32_t>(contents_.segments);
  std::uint32_t count = 0;
  Coord longest = 0;
  Senses stops;
  Senses special;
  for (std::uint32_t id = first_id_; const Obstruction& wall : obstructions_) {
    stops = stops.with(wall.stops);
    special = special.with(wall.special());
    wall.each_segment([&](const Plan& a, const Plan& b) {
      segments[count] = {
          narrow(a.x()),       narrow(a.y()),    narrow(b.x()),     narrow(b.y()),
          narrow(wall.bottom), narrow(wall.top), ObstructionId{id}, (first_serial + count) & 0x7FFF'FFFFU,
          wall.solid};
      longest = std::max({longest, std::abs(b.x() - a.x()), std::abs(b.y() - a.y())});
      ++count;
    });
    ++id;
  }
  segments.resize(count);
  contents_.segments += count;
  contents_.longest = std::max(contents_.longest, static_cast<float>(longest));
  contents_.special = contents_.special.with(special);
  contents_.has_partial_cover |= stops.has(Sense::half_cover) || stops.has(Sense::three_quarters_cover);
  return segments;
}

std::vector<SolidBounds> WallIndex::list_solids() const {
  std::vector<SolidBounds> solids;
  for (std::uint32_t id = first_id_; const Obstruction& solid : obstructions_) {
    if (solid.solid && !solid.points.empty())
      solids.push_back({bounds_of(solid.points), ObstructionId{id}, solid.bottom, solid.top});
    ++id;
  }
  return solids;
}

}  // namespace areacast
