#include "sim/play/order.hpp"

#include "sim/play/picks.hpp"
#include "sim/rules/permission.hpp"

namespace areacast {
namespace {

/// Makes the step's use concrete, or says why it cannot be.
std::optional<Refusal> settle(const Encounter& encounter, const Order& order, Played& played) {
  auto* preview = std::get_if<step::Preview>(&played.step.action);
  step::Use& use = preview != nullptr ? preview->use : std::get<step::Use>(played.step.action);
  if (auto refusal = preview != nullptr || use.force ? std::nullopt : check_user(encounter, use))
    return refusal;

  const auto nobody = [&](const char* why) {
    played.idle = true;
    return Refusal{.reason = Reason::no_placement, .token = use.by, .feature = use.feature, .detail = why};
  };
  if (std::ranges::none_of(encounter.present(), [&](TokenId id) { return is_meant_for(encounter, use, id); }))
    return nobody("no hostile token is standing");
  if (order.pick) {
    std::optional<step::Use> picked = with_pick(encounter, use, *order.pick);
    if (!picked) return nobody("there is no one that it can take");
    use = std::move(*picked);
  }
  if (!order.aim) return std::nullopt;
  Wish wish = *order.aim;
  if (preview == nullptr) wish.runners_up = 0;
  played.goal = goal_for(use, wish);
  played.choices = best_placements(encounter, use, wish);
  if (played.choices.empty()) return Refusal{Reason::no_placement, use.by, use.feature};
  use = played.choices.front().use;
  return std::nullopt;
}

}  // namespace

Played play(Encounter& encounter, const Order& order) {
  Played played{order.step};
  if (order.aim || order.pick) played.outcome.refusal = settle(encounter, order, played);
  if (!played.outcome.refusal) played.outcome = encounter.apply(played.step);
  if (played.outcome.refusal && played.outcome.refusal->reason == Reason::cannot_act) played.idle = true;
  return played;
}

}  // namespace areacast
