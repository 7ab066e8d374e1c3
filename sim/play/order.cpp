#include "sim/play/order.hpp"

#include "sim/play/picks.hpp"
#include "sim/rules/queries/perception.hpp"
#include "sim/rules/queries/permission.hpp"

namespace areacast {
namespace {

/// Plays one order: makes its step concrete, and applies that.
class OrderPlayer {
 public:
  /// `report` gets the concrete step and the choices, and may be null.
  OrderPlayer(Encounter& encounter, const Order& order, Outcome& outcome, Played* report)
      : encounter_(encounter), order_(order), outcome_(outcome), report_(report) {}

  /// Returns whether it was idle.
  bool play() {
    if (!order_.aim && !order_.pick) {
      encounter_.apply(order_.step, outcome_);
    } else if (const auto* move = std::get_if<step::Move>(&order_.step.kind)) {
      approach(*move);
    } else {
      choose_and_apply(*order_.step.use());
    }
    return idle_ || (outcome_.refusal && outcome_.refusal->reason == Reason::cannot_act);
  }

 private:
  void apply(const Step& step) {
    if (report_ != nullptr) report_->step = step;
    encounter_.apply(step, outcome_);
  }

  void stay_idle(const step::Use& use, const char* why) {
    idle_ = true;
    outcome_.refusal = {Reason::no_placement, use.by};
    if (report_ == nullptr) return;
    outcome_.refusal->feature = use.feature;
    outcome_.refusal->detail = why;
  }

  void approach(const step::Move& move) {
    const std::optional<step::Place> place = place_near_foe(encounter_, move.to.token, order_.pick->rule);
    // With nowhere better to be, it stays where it is.
    const step::Place here{move.to.token, plan(encounter_[move.to.token].foot)};
    apply({step::Move{place.value_or(here), move.force}, order_.step.rolls});
  }

  void choose_and_apply(const step::Use& use) {
    const bool acts = std::holds_alternative<step::Use>(order_.step.kind);
    if (acts && !use.force) outcome_.refusal = check_user(encounter_, use);
    if (outcome_.refusal) return;
    const Tokens picked = order_.pick ? picks(encounter_, order_) : Tokens{};
    if (!picked.empty()) return apply(*aimed_at(encounter_, order_, picked));
    bool has_wanted = false;
    for (std::uint32_t slot = 0; slot < encounter_.tokens.size() && !has_wanted; ++slot)
      has_wanted = is_meant_for(encounter_, use, TokenId{slot});
    if (!has_wanted) return stay_idle(use, "no hostile token is standing");
    if (order_.pick) return stay_idle(use, "there is no one that it can take");
    aim(use, acts);
  }

  void aim(const step::Use& use, bool acts) {
    AimOptions aim_options = *order_.aim;
    if (acts) aim_options.runners_up = 0;
    const Goal goal = goal_for(use, aim_options);
    const auto describe = [&](auto& key) {
      key(&order_, encounter_.zones.size());
      describe_surroundings(key, encounter_);
      for (const Zone& zone : encounter_.zones) {
        if (!use.feature->target.aura.empty() || !use.feature->tiers.empty()) key(zone.area, zone.dormant);
      }
      for (std::uint32_t slot = 0; const Token& token : encounter_.tokens) {
        const bool hp_counts = goal != Goal::targets && is_meant_for(encounter_, use, TokenId{slot});
        key(token.present, token.body, token.profile, token.is_down(),
            hp_counts ? token.wounds - token.temp_hp : 0);
        ++slot;
      }
    };
    const auto search = [&] {
      std::pair found{best_placements(encounter_, use, aim_options), order_.step};
      if (!found.first.empty()) use_in(found.second) = found.first.front().use;
      return found;
    };
    const auto found = recall(encounter_.memo, describe, search, 2 * sizeof(Choice));
    if (report_ != nullptr) std::tie(report_->goal, report_->choices) = std::tie(goal, found->first);
    if (!found->first.empty()) return apply(found->second);
    outcome_.refusal = {Reason::no_placement, use.by, use.feature};
  }

  Encounter& encounter_;
  const Order& order_;
  Outcome& outcome_;
  Played* report_;
  bool idle_ = false;
};

}  // namespace

Played play(Encounter& encounter, const Order& order) {
  Played played{order.step};
  played.idle = OrderPlayer{encounter, order, played.outcome, &played}.play();
  return played;
}

bool is_refused_in_play(Encounter& encounter, const Order& order, Outcome& outcome) {
  outcome.refusal.reset();
  outcome.results.clear();
  return !OrderPlayer{encounter, order, outcome, nullptr}.play() && outcome.refusal;
}

}  // namespace areacast
