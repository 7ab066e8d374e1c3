#include "sim/rules/encounter.hpp"

#include <charconv>

#include "sim/rules/queries/perception.hpp"
#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/movement.hpp"
#include "sim/rules/steps/roster.hpp"
#include "sim/rules/steps/strike.hpp"
#include "sim/rules/steps/turns.hpp"
#include "sim/rules/steps/use.hpp"
#include "sim/rules/steps/walls.hpp"
#include "sim/rules/steps/zones.hpp"

namespace areacast {
namespace {

constexpr std::string_view unnamed_prefix = "wall";

void perform(const StepContext& context, const step::Preview& step) {
  context.outcome = preview_of(context.encounter, step.use);
}
void perform(const StepContext& context, const step::Sight& step) {
  context.outcome.sight = sight_report(context.encounter, step.from, step.to);
}
void perform(const StepContext& /*action*/, const step::Show& /*step*/) {}  // the views read the token itself

WallNames names_in(const BattleMap& map) {
  std::vector<WallNames::Link> links;
  for (std::uint32_t slot = 0; slot < map.labels.size(); ++slot) {
    if (!map.labels[slot].id.empty()) links.push_back({name_key(map.labels[slot].id), ObstructionId{slot}});
  }
  return WallNames{std::move(links)};
}

}  // namespace

DiceKey name_key(std::string_view name) {
  std::string key = key_form(name);
  std::erase(key, '_');
  return dice_key(key);
}

Encounter::Encounter(std::shared_ptr<const BattleMap> battle_map, std::shared_ptr<const Rules> table_rules)
    : map(std::move(battle_map)),
      rules(std::move(table_rules)),
      board(map->obstructions),
      map_names(std::make_shared<const WallNames>(names_in(*map))) {}

void Encounter::apply(const Step& step, Outcome& outcome) {
  const StepContext context{*this, step.rolls, outcome};
  if (order.places.empty()) ++turns;
  std::visit([&](const auto& what) { perform(context, what); }, step.kind);
  if (!outcome.refusal) settle_zones(context);
}

Outcome Encounter::apply(const Step& step) {
  Outcome outcome;
  apply(step, outcome);
  return outcome;
}

Outcome Encounter::preview(const step::Use& use) const { return preview_of(*this, use); }

std::vector<TokenId> Encounter::present() const {
  std::vector<TokenId> ids;
  ids.reserve(tokens.size());
  for (std::size_t slot = 0; slot < tokens.size(); ++slot) {
    if (tokens[slot].present) ids.push_back(static_cast<TokenId>(slot));
  }
  return ids;
}

std::vector<TokenId> Encounter::present_in(const Rect& rect) const {
  const Coord widest = width_of(Size::gargantuan).steps + cell_steps;  // a box on hexes is a little wider
  const auto strip = index.crowd.between(rect.low.x() - widest, rect.high.x());
  std::vector<TokenId> ids;
  ids.reserve(strip.size());
  for (const auto& [west, id] : strip) {
    if (rect.meets(plan((*this)[id].body->box))) ids.push_back(id);
  }
  std::ranges::sort(ids);
  return ids;
}

std::optional<TokenId> Encounter::with_id(std::string_view id) const {
  for (const auto& [key, token] : index.named.of(name_key(id))) {
    if ((*this)[token].present && (*this)[token].id() == id) return token;
  }
  return std::nullopt;
}

const Zone* Encounter::zone_of(CastingId id) const {
  const auto found = std::ranges::lower_bound(zones, id, {}, &Zone::id);
  return found != zones.end() && found->id == id ? &*found : nullptr;
}

const Zone* Encounter::zone_with(ObstructionId wall) const {
  if (static_cast<std::size_t>(wall) < map->obstructions.size()) return nullptr;
  const auto found = std::ranges::find(zones, std::optional{wall}, &Zone::wall);
  return found != zones.end() ? &*found : nullptr;
}

std::optional<TokenId> Encounter::acting() const {
  const auto place = std::ranges::lower_bound(order.places, now.turn, {}, &TurnOrder::Place::rank);
  return place == order.places.end() ? std::nullopt : std::optional{place->token};
}

const ObstructionLabel& Encounter::label(ObstructionId id) const {
  const auto slot = static_cast<std::size_t>(id);
  if (slot < map->labels.size()) return map->labels[slot];
  static const ObstructionLabel none;
  const std::size_t added = slot - map->obstructions.size();
  return slot >= map->obstructions.size() && added < added_labels.size() ? added_labels[added] : none;
}

void Encounter::add_label(const ObstructionLabel& label) {
  const auto id = static_cast<ObstructionId>(map->obstructions.size() + added_labels.size());
  if (!label.id.empty()) index.added_names.add(name_key(label.id), id);
  added_labels.push_back(label);
}

std::string Encounter::name_of(ObstructionId id) const {
  if (!label(id).id.empty()) return label(id).id;
  const auto skipped = std::ranges::lower_bound(index.conjured, id) - index.conjured.begin();
  return std::string{unnamed_prefix} + std::to_string(static_cast<std::size_t>(id) + 1 - skipped);
}

std::vector<ObstructionId> Encounter::obstructions_named(std::string_view name) const {
  const std::string key = key_form(name);
  std::vector<ObstructionId> ids;
  const auto take = [&](ObstructionId id) {
    if (!board[id].points.empty()) ids.push_back(id);
  };
  for (const WallNames* names : {map_names.get(), &index.added_names}) {
    for (const auto& [same, id] : names->of(name_key(name))) {
      if (key_form(label(id).id) == key) take(id);
    }
  }
  if (!ids.empty() || !key.starts_with(unnamed_prefix)) return ids;
  std::size_t number = 0;
  const char* end = key.data() + key.size();
  if (std::from_chars(key.data() + unnamed_prefix.size(), end, number).ptr != end || number < 1 ||
      number > board.size() - index.conjured.size())
    return ids;
  std::size_t slot = number - 1;
  for (const ObstructionId skipped : index.conjured)
    slot += static_cast<std::size_t>(skipped) <= slot ? 1 : 0;
  if (const auto id = static_cast<ObstructionId>(slot); label(id).id.empty()) take(id);
  return ids;
}

}  // namespace areacast
