#include "sim/rules/walls.hpp"

#include "geometry/polygon.hpp"
#include "sim/rules/doorways.hpp"
#include "sim/rules/memo.hpp"
#include "sim/rules/movement.hpp"

namespace areacast {
namespace {

/// Through the memo, every run that makes the same changes comes to the same revision.
template <class Change, class... Parts>
void change_board(Encounter& encounter, std::size_t bytes, const Change& change, const Parts&... parts) {
  const auto describe = [&](auto& key) { key(encounter.board.revision(), parts...); };
  const auto make = [&] {
    Board board = encounter.board;
    change(board);
    return board;
  };
  encounter.board = *recall(encounter.memo, describe, make, bytes);
}

std::size_t bytes_of_index(const Board& board) {
  constexpr std::size_t bytes_a_segment = 256;
  return board.index().segment_count() * bytes_a_segment;
}

}  // namespace

ObstructionId add_to_board(Encounter& encounter, const void* author, const Obstruction& obstruction,
                           const ObstructionLabel& label) {
  const auto id = static_cast<ObstructionId>(encounter.board.obstructions().size());
  change_board(
      encounter, bytes_of_index(encounter.board), [&](Board& board) { board.add(obstruction); }, author,
      obstruction.bottom);
  encounter.added_labels[id] = label;
  return id;
}

void remove_from_board(Encounter& encounter, ObstructionId id) {
  change_board(encounter, bytes_of_index(encounter.board), [&](Board& board) { board.remove(id); }, id);
}

void perform(const Action& action, const step::Swing& step) {
  const std::vector<ObstructionId> ids = action.encounter.obstructions_named(step.obstruction);
  if (ids.empty()) return action.refuse({.reason = Reason::no_such_wall, .detail = step.obstruction});
  for (const ObstructionId id : ids) {
    const auto swing = [&](Board& board) { board.set_open(id, step.open); };
    change_board(action.encounter, sizeof(int) * action.encounter.board.obstructions().size(), swing, id,
                 step.open);
    board_changed(action, std::vector{action.encounter.board[id].points});
  }
}

void perform(const Action& action, const step::Draw& step) {
  Encounter& encounter = action.encounter;
  const Board before = encounter.board;
  const ObstructionId drawn = add_to_board(encounter, &step, step.obstruction, step.label);
  for (const TokenId id : encounter.present_in(bounds_of(step.obstruction.points).grown(cell_steps))) {
    if (!step.obstruction.solid ||
        body_at(encounter, encounter[id].character->size, encounter[id].foot).index() == 0)
      continue;
    encounter.board = before;
    encounter.added_labels.erase(drawn);
    return action.refuse({.reason = Reason::no_room, .token = id, .detail = "the new solid"});
  }
  for (std::size_t index = 0; index < before.obstructions().size(); ++index) {
    const auto id = static_cast<ObstructionId>(index);
    const std::optional<Doorway> doorway = cut_doorway(before[id], step.obstruction);
    if (!doorway || before.is_open(id)) continue;
    if (std::ranges::any_of(encounter.zones, [&](const Zone& zone) { return zone.wall == id; })) continue;
    const ObstructionLabel label = encounter.label(id);
    remove_from_board(encounter, id);
    for (const Obstruction& piece : doorway->wall) add_to_board(encounter, &step, piece, label);
    for (const Obstruction& piece : doorway->opening) add_to_board(encounter, &step, piece, step.label);
  }
  board_changed(action, step.obstruction.points);
}

void perform(const Action& action, const step::Erase& step) {
  const std::vector<ObstructionId> ids = action.encounter.obstructions_named(step.obstruction);
  if (ids.empty()) return action.refuse({.reason = Reason::no_such_wall, .detail = step.obstruction});
  for (const ObstructionId id : ids) {
    const std::vector<Plan> points = action.encounter.board[id].points;
    remove_from_board(action.encounter, id);
    board_changed(action, points);
  }
}

}  // namespace areacast
