#include "geometry/board.hpp"

#include <atomic>

namespace areacast {

Board::Flags::Flags(const Obstruction& obstruction, bool is_open) : open(is_open) {
  if (open) return;
  const Senses special = obstruction.special();
  stops = obstruction.stops.with(special);
  always = obstruction.stops.without(special);
}

Board::Board(std::vector<Obstruction> obstructions) {
  adopt({.index = std::make_shared<const WallIndex>(std::move(obstructions))});
}

void Board::set_open(ObstructionId id, bool open) {
  if (is_open(id) == open) return;
  State next = *state_;
  next.flags[slot(id)] = {(*this)[id], open};
  adopt(std::move(next));
}

ObstructionId Board::add(Obstruction obstruction) {
  std::vector<Obstruction> all = obstructions();
  const ObstructionId id{static_cast<std::uint32_t>(all.size())};
  all.push_back(std::move(obstruction));
  State next = *state_;
  next.index = std::make_shared<const WallIndex>(std::move(all));
  adopt(std::move(next));
  return id;
}

void Board::remove(ObstructionId id) {
  std::vector<Obstruction> all = obstructions();
  all[slot(id)] = {.stops = {}};
  State next = *state_;
  next.index = std::make_shared<const WallIndex>(std::move(all));
  next.flags[slot(id)] = {next.index->obstructions()[slot(id)], false};
  adopt(std::move(next));
}

void Board::adopt(State state) {
  static std::atomic<std::uint64_t> revisions = 0;
  const std::vector<Obstruction>& all = state.index->obstructions();
  state.flags.reserve(all.size());
  for (std::size_t id = state.flags.size(); id < all.size(); ++id)
    state.flags.emplace_back(all[id], all[id].starts_open);
  state.revision = Revision{++revisions};
  state_ = std::make_shared<const State>(std::move(state));
}

}  // namespace areacast
