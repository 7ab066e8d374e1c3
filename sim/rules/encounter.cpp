#include "sim/rules/encounter.hpp"

#include <charconv>

#include "sim/rules/effects.hpp"
#include "sim/rules/movement.hpp"
#include "sim/rules/perception.hpp"
#include "sim/rules/resolve.hpp"
#include "sim/rules/roster.hpp"
#include "sim/rules/turns.hpp"
#include "sim/rules/use.hpp"
#include "sim/rules/zones.hpp"

namespace areacast {
namespace {

constexpr std::string_view unnamed_prefix = "wall";

void perform(const Action& action, const step::Preview& step) {
  action.outcome = preview_of(action.encounter, step.use);
}
void perform(const Action& action, const step::Sight& step) {
  action.outcome.sight = sight_report(action.encounter, step.from, step.to);
}
void perform(const Action& /*action*/, const step::Show& /*step*/) {}  // the views read the token itself

}  // namespace

Encounter::Encounter(std::shared_ptr<const BattleMap> battle_map, std::shared_ptr<const Rules> table_rules)
    : map(std::move(battle_map)), rules(std::move(table_rules)), board(map->obstructions) {}

Outcome apply_step(Encounter& encounter, const Step& step, const Outcome* found) {
  Outcome outcome;
  const Action action{encounter, step.rolls, outcome};
  if (encounter.order.places.empty()) ++encounter.turns;
  if (found != nullptr) {
    perform(action, std::get<step::Use>(step.action), found);
  } else {
    std::visit([&](const auto& what) { perform(action, what); }, step.action);
  }
  if (!outcome.refusal) settle_zones(action);
  return outcome;
}

Outcome Encounter::apply(const Step& step) { return apply_step(*this, step, nullptr); }

Outcome Encounter::preview(const step::Use& use) const { return preview_of(*this, use); }

std::vector<TokenId> Encounter::present() const {
  std::vector<TokenId> ids;
  ids.reserve(tokens.size());
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index].present) ids.push_back(static_cast<TokenId>(index));
  }
  return ids;
}

std::optional<TokenId> Encounter::acting() const {
  const auto place = std::ranges::lower_bound(order.places, now.turn, {}, &TurnOrder::Place::rank);
  return place == order.places.end() ? std::nullopt : std::optional{place->token};
}

const ObstructionLabel& Encounter::label(ObstructionId id) const {
  const auto index = static_cast<std::size_t>(id);
  if (index < map->labels.size()) return map->labels[index];
  static const ObstructionLabel none;
  const ObstructionLabel* added = added_labels.find(id);
  return added != nullptr ? *added : none;
}

std::string Encounter::name_of(ObstructionId id) const {
  if (!label(id).id.empty()) return label(id).id;
  return std::string{unnamed_prefix} + std::to_string(static_cast<std::size_t>(id) + 1);
}

std::vector<ObstructionId> Encounter::obstructions_named(std::string_view name) const {
  const std::string key = key_form(name);
  const std::vector<Obstruction>& all = board.obstructions();
  std::vector<ObstructionId> ids;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const std::string& id = label(static_cast<ObstructionId>(index)).id;
    if (!id.empty() && !all[index].points.empty() && key_form(id) == key)
      ids.push_back(static_cast<ObstructionId>(index));
  }
  if (!ids.empty() || !key.starts_with(unnamed_prefix)) return ids;
  std::size_t number = 0;
  const char* end = key.data() + key.size();
  if (std::from_chars(key.data() + unnamed_prefix.size(), end, number).ptr == end && number >= 1 &&
      number <= all.size() && !all[number - 1].points.empty()) {
    ids.push_back(static_cast<ObstructionId>(number - 1));
  }
  return ids;
}

}  // namespace areacast
