#include "geometry/board/board.hpp"

#include <atomic>

#include "geometry/board/segment_scan.hpp"

namespace areacast {

const Obstruction Board::nothing{.stops = {}};

Board::Flags::Flags(const Obstruction& obstruction, bool is_open) : open(is_open) {
  if (open) return;
  const Senses special = obstruction.special();
  stops = obstruction.stops.with(special);
  always = obstruction.stops.without(special);
}

Board::Board(std::vector<Obstruction> obstructions) {
  State state;
  state.flags.reserve(obstructions.size());
  for (const Obstruction& each : obstructions) state.flags.emplace_back(each, each.starts_open);
  state.index = std::make_shared<const WallIndex>(std::move(obstructions));
  adopt(std::move(state));
}

std::vector<ObstructionId> Board::ids_near(const Rect& rect) const {
  std::vector<ObstructionId> near;
  const auto note = [&](const auto& entry) {
    if (entry.bounds().meets(rect) && !flags(entry.owner).removed) near.push_back(entry.owner);
    return false;
  };
  segments_over(rect, note);
  solids_over(rect, note);
  std::ranges::sort(near);
  near.erase(std::unique(near.begin(), near.end()), near.end());
  return near;
}

void Board::set_open(ObstructionId id, bool open) {
  if (is_open(id) == open || flags(id).removed) return;
  State next = *state_;
  next.flags[slot(id)] = {(*this)[id], open};
  adopt(std::move(next));
}

ObstructionId Board::add(Obstruction obstruction) {
  const ObstructionId id{static_cast<std::uint32_t>(size())};
  State next{.index = state_->index};
  next.flags.reserve(size() + 1);
  next.flags = state_->flags;
  next.flags.emplace_back(obstruction, obstruction.starts_open);
  // Each addition builds the overlay anew. Keeping it to about the square root of the board's size does the
  // least work.
  const std::size_t indexed = index().contents().segments + index().size();
  const std::size_t overlaid = contents().segments + size() + obstruction.points.size() - indexed;
  const bool fits = overlaid * overlaid <= 4 * indexed;
  std::vector<Obstruction> listed = listed_from(fits ? index().size() : 0);
  listed.push_back(std::move(obstruction));
  (fits ? next.overlay : next.index) =
      std::make_shared<const WallIndex>(std::move(listed), fits ? &index() : nullptr);
  adopt(std::move(next));
  return id;
}

void Board::remove(ObstructionId id) {
  State next = *state_;
  next.flags[slot(id)] = {nothing, false};
  next.flags[slot(id)].removed = true;
  adopt(std::move(next));
}

std::size_t Board::bytes_apart_from(const Board& other) const {
  constexpr std::size_t bytes_a_segment = 256;
  const std::size_t shared = overlay() == other.overlay() && &index() == &other.index() ? contents().segments
                             : &index() == &other.index() ? index().contents().segments
                                                          : 0;
  return (contents().segments - shared) * bytes_a_segment + size() * sizeof(Flags);
}

std::vector<Obstruction> Board::listed_from(std::size_t first) const {
  std::vector<Obstruction> listed;
  listed.reserve(size() - first + 1);
  for (const ObstructionId id : ids() | std::views::drop(first)) listed.push_back((*this)[id]);
  return listed;
}

void Board::adopt(State state) {
  static std::atomic<std::uint64_t> revisions = 0;
  state.contents = (state.overlay ? state.overlay : state.index)->contents();
  state.quick_test = best_quick_test();
  state.revision = Revision{++revisions};
  state_ = std::make_shared<const State>(std::move(state));
}

}  // namespace areacast
