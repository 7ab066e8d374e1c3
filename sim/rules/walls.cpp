#include "sim/rules/walls.hpp"

#include "geometry/polygon.hpp"
#include "sim/rules/doorways.hpp"
#include "sim/rules/effects.hpp"
#include "sim/rules/memo.hpp"
#include "sim/rules/movement.hpp"

namespace areacast {
namespace {

/// Through the memo, every run that makes the same changes comes to the same revision.
template <class Change, class... Parts>
void change_board(Encounter& encounter, const Change& change, const Parts&... parts) {
  const auto describe = [&](auto& key) { key(encounter.board.revision(), parts...); };
  const auto make = [&] {
    Board board = encounter.board;
    change(board);
    if (encounter.memo != nullptr) encounter.memo->charge(board.bytes_apart_from(encounter.board));
    return board;
  };
  encounter.board = *recall(encounter.memo, describe, make);
}

void put_on_board(Encounter& encounter, const void* author, const Obstruction& obstruction) {
  change_board(encounter, [&](Board& board) { board.add(obstruction); }, author, obstruction.bottom);
}

bool has_room(const Encounter& encounter, const Token& token) {
  return !std::holds_alternative<Refusal>(body_at(encounter, token.character->size, token.foot));
}

}  // namespace

ObstructionId add_to_board(Encounter& encounter, const void* author, const Obstruction& obstruction,
                           const ObstructionLabel& label) {
  const auto id = static_cast<ObstructionId>(encounter.board.size());
  put_on_board(encounter, author, obstruction);
  encounter.add_label(label);
  return id;
}

void remove_from_board(Encounter& encounter, ObstructionId id) {
  change_board(encounter, [&](Board& board) { board.remove(id); }, id);
}

void perform(const Action& action, const step::Swing& step) {
  const std::vector<ObstructionId> ids = action.encounter.obstructions_named(step.obstruction);
  if (ids.empty()) return action.refuse({.reason = Reason::no_such_wall, .detail = step.obstruction});
  for (const ObstructionId id : ids) {
    const auto swing = [&](Board& board) { board.set_open(id, step.open); };
    change_board(action.encounter, swing, id, step.open);
    board_changed(action, std::vector{action.encounter.board[id].points});
  }
}

void perform(const Action& action, const step::Draw& step) {
  Encounter& encounter = action.encounter;
  const Board before = encounter.board;
  const Rect near = bounds_of(step.obstruction.points).grown(cell_steps);
  put_on_board(encounter, &step, step.obstruction);
  for (const TokenId id : encounter.present_in(near)) {
    if (!step.obstruction.solid || has_room(encounter, encounter[id])) continue;
    encounter.board = before;
    return action.refuse({.reason = Reason::no_room, .token = id, .detail = "the new solid"});
  }
  encounter.add_label(step.label);
  action.outcome.drawn = static_cast<ObstructionId>(before.size());
  for (const ObstructionId id : before.ids_near(near)) {
    const std::optional<Doorway> doorway = cut_doorway(before[id], step.obstruction);
    if (!doorway || before.is_open(id) || encounter.zone_with(id) != nullptr) continue;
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
    if (const Zone* zone = action.encounter.zone_with(id)) {
      end_casting(action, CastingRef{zone->casting});
      continue;
    }
    const std::vector<Plan> points = action.encounter.board[id].points;
    remove_from_board(action.encounter, id);
    board_changed(action, points);
  }
}

}  // namespace areacast
