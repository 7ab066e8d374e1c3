#include "sim/rules/steps/walls.hpp"

#include "geometry/core/polygon.hpp"
#include "sim/rules/queries/positions.hpp"
#include "sim/rules/state/memo.hpp"
#include "sim/rules/steps/doorways.hpp"
#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/movement.hpp"

namespace areacast::steps {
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
  return body_at(encounter, token.character->size, token.foot).has_value();
}

}  // namespace

ObstructionId add_to_board(Encounter& encounter, const void* author, const Obstruction& obstruction,
                           const ObstructionLabel& label) {
  const auto id = static_cast<ObstructionId>(encounter.board.size());
  put_on_board(encounter, author, obstruction);
  encounter.wall_names.add(label);
  return id;
}

void remove_from_board(Encounter& encounter, ObstructionId id) {
  change_board(encounter, [&](Board& board) { board.remove(id); }, id);
}

void perform(const StepContext& context, const step::SetOpen& step) {
  const std::vector<ObstructionId> ids = context.encounter.obstructions_named(step.obstruction);
  if (ids.empty()) return context.refuse({.reason = Reason::no_such_wall, .detail = step.obstruction});
  for (const ObstructionId id : ids) {
    const auto set_open = [&](Board& board) { board.set_open(id, step.open); };
    change_board(context.encounter, set_open, id, step.open);
    board_changed(context, std::vector{context.encounter.board[id].points});
  }
}

void perform(const StepContext& context, const step::Draw& step) {
  Encounter& encounter = context.encounter;
  const Board before = encounter.board;
  const Rect near = bounds_of(step.obstruction.points).grown(cell_steps);
  put_on_board(encounter, &step, step.obstruction);
  for (const TokenId id : encounter.present_in(near)) {
    if (!step.obstruction.solid || has_room(encounter, encounter[id])) continue;
    encounter.board = before;
    return context.refuse({.reason = Reason::no_room, .token = id, .detail = "the new solid"});
  }
  encounter.wall_names.add(step.label);
  context.outcome.drawn = static_cast<ObstructionId>(before.size());
  for (const ObstructionId id : before.ids_near(near)) {
    const std::optional<Doorway> doorway = cut_doorway(before[id], step.obstruction);
    if (!doorway || before.is_open(id) || encounter.zone_with(id) != nullptr) continue;
    const ObstructionLabel label = encounter.label(id);
    remove_from_board(encounter, id);
    for (const Obstruction& piece : doorway->wall) add_to_board(encounter, &step, piece, label);
    for (const Obstruction& piece : doorway->opening) add_to_board(encounter, &step, piece, step.label);
  }
  board_changed(context, step.obstruction.points);
}

void perform(const StepContext& context, const step::Erase& step) {
  const std::vector<ObstructionId> ids = context.encounter.obstructions_named(step.obstruction);
  if (ids.empty()) return context.refuse({.reason = Reason::no_such_wall, .detail = step.obstruction});
  for (const ObstructionId id : ids) {
    if (const Zone* zone = context.encounter.zone_with(id)) {
      end_casting(context, CastingRef{zone->casting});
      continue;
    }
    const std::vector<Plan> points = context.encounter.board[id].points;
    remove_from_board(context.encounter, id);
    board_changed(context, points);
  }
}

}  // namespace areacast::steps
