#include "sim/rules/steps/roster.hpp"

#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/place_area.hpp"
#include "sim/rules/queries/positions.hpp"
#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/turns.hpp"
#include "sim/rules/steps/zones.hpp"

namespace areacast::steps {
namespace {

/// A token that changes size keeps its north-west cell, if it stood squarely in its cells.
Point foot_when_resized(const Grid& grid, const Token& token, Size size) {
  const Size old = token.character->size;
  const Plan middle = plan(token.foot);
  const Cell corner = first_cell(grid, middle, old);
  return foot_in(grid, corner, old) == middle ? raised(foot_in(grid, corner, size), token.foot.z())
                                              : token.foot;
}

/// Setting hit points above the maximum raises the maximum.
void set_hp(const StepContext& context, TokenId id, Amount hp) {
  Token& token = context[id];
  if (const std::optional<Amount> most = token.max_hp(); !most || hp > *most) {
    auto character = std::make_shared<Character>(*token.character);
    character->max_hp = hp - (most && character->max_hp ? *most - *character->max_hp : 0);
    token.character = std::move(character);
    refresh_profile(context, id);
  }
  token.wounds = std::max<Amount>(0, *token.max_hp() - hp);
  if (hp <= 0) go_down(context, id);
  wounds_changed(context, id);
}

/// Starts the auras that the token always has, and starts again any whose numbers have changed.
void start_standing_auras(const StepContext& context, TokenId token) {
  Encounter& encounter = context.encounter;
  Outcome unreported;
  const StepContext quiet{encounter, context.rolls, unreported};
  std::vector<CastingRef> stale;
  for (const CastingId id : encounter.index.depending_on(token)) {
    const Zone* zone = encounter.zone_of(id);
    if (zone != nullptr && zone->area && zone->casting->feature().always) stale.push_back(zone->casting);
  }
  const std::shared_ptr<const Character> character = encounter[token].character;
  for (const OwnedFeature& owned : character->features) {
    if (!owned.feature()->always) continue;
    const auto use = std::make_shared<const step::Use>(step::Use{.feature = owned.base, .by = token});
    const CastingRef casting = cast(encounter, *use, owned.base);
    const auto is_same = [&](const CastingRef& old) {
      return old->owned.feature() == owned.feature() && old->dc == casting->dc &&
             std::ranges::equal(old->modifiers, casting->modifiers);
    };
    if (std::erase_if(stale, is_same) > 0) continue;
    ++encounter.castings;
    if (auto area = place_area(encounter, *use, *casting))
      add_zone(quiet, casting, use, std::make_shared<const PlacedArea>(std::move(*area)));
  }
  for (const CastingRef& casting : stale) end_casting(quiet, casting);
}

}  // namespace

void perform(const StepContext& context, const step::Add& step) {
  Encounter& encounter = context.encounter;
  std::vector<Token> tokens = step.tokens;
  for (Token& token : tokens) {
    auto body = body_at(encounter, token.character->size, token.foot);
    if (!body) return context.refuse(std::move(body.error()));
    token.body = std::move(*body);
  }
  for (Token& token : tokens) {
    const TokenId id = encounter.add(std::move(token));
    refresh_profile(context, id);
    refresh_zones_for(context, id);
    start_standing_auras(context, id);
    if (encounter.acting() && encounter[id].character->kind == TokenKind::creature) join_fight(context, id);
    context.outcome.results.push_back({.token = id, .hp = encounter[id].hp()});
  }
}

void perform(const StepContext& context, const step::Set& step) {
  Token& token = context[step.token];
  const std::shared_ptr<const Character>& character = step.character;
  if (character->size != token.character->size) {
    const Point foot = foot_when_resized(context.encounter.map->grid, token, character->size);
    auto body = body_at(context.encounter, character->size, foot);
    if (!body) return context.refuse(std::move(body.error()));
    context.encounter.set_body(step.token, std::move(*body));
    token.foot = foot;
  }
  context.encounter.set_character(step.token, character);
  for (const Stat stat : step.stats) token.drained.erase(stat);
  if (step.conditions) token.conditions = *step.conditions;
  if (step.temp_hp) token.temp_hp = *step.temp_hp;
  refresh_profile(context, step.token);
  if (step.hp) set_hp(context, step.token, *step.hp);
  start_standing_auras(context, step.token);
  // The token's team or senses may change whom its own zones affect, and which zones affect it.
  const auto is_own = [&](const Zone& zone) {
    return zone.casting->by == step.token || (zone.area && zone.area->source == step.token);
  };
  if (std::ranges::any_of(context.encounter.zones, is_own)) return refresh_zones(context);
  refresh_zones_for(context, step.token);
}

void perform(const StepContext& context, const step::Remove& step) {
  Encounter& encounter = context.encounter;
  Index& index = encounter.index;
  Token& token = context[step.token];
  if (token.concentrating) end_casting(context, CastingRef{token.concentrating});
  std::vector<CastingRef> auras;
  for (const CastingId id : index.zones_from(step.token)) {
    if (encounter.zone_of(id)->follows) auras.push_back(encounter.index.casting(id));
  }
  for (const CastingRef& aura : auras) end_casting(context, aura);

  for (const CastingId id : index.zones_holding(step.token))
    std::erase(encounter.zone_of(id)->inside, step.token);
  index.remove_token(step.token, token);
  token.present = false;
  token.effects.clear();
}

void perform(const StepContext& context, const step::ChangeRules& step) {
  context.encounter.rules = step.rules;
  for (const TokenId id : context.encounter.present()) refresh_profile(context, id);
  remeasure_zones(context);
}

}  // namespace areacast::steps
