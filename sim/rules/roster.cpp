#include "sim/rules/roster.hpp"

#include "sim/rules/effects.hpp"
#include "sim/rules/movement.hpp"
#include "sim/rules/turns.hpp"
#include "sim/rules/zones.hpp"

namespace areacast {
namespace {

/// A token that changes size keeps its north-west cell, if it stood squarely in its cells.
Point foot_when_resized(const Grid& grid, const Token& token, Size size) {
  const Size old = token.character->size;
  const Plan middle = plan(token.foot);
  const Cell corner = grid.cell_at(middle - (foot_in(grid, {}, old) - grid.centre({})));
  return foot_in(grid, corner, old) == middle ? raised(foot_in(grid, corner, size), token.foot.z())
                                              : token.foot;
}

/// Hit points past the maximum raise it.
void set_hp(const Action& action, TokenId id, Amount hp) {
  Token& token = action[id];
  if (const std::optional<Amount> most = token.max_hp(); !most || hp > *most) {
    auto character = std::make_shared<Character>(*token.character);
    character->max_hp = hp - (most && character->max_hp ? *most - *character->max_hp : 0);
    token.character = std::move(character);
    reconsider(action, id);
  }
  token.wounds = std::max<Amount>(0, *token.max_hp() - hp);
  if (hp > 0) return;
  if (token.concentrating) end_casting(action, CastingRef{token.concentrating});
  happen_to(action, id, Ending::down);
  happen_to_user(action, id, Ending::user_down);
}

}  // namespace

void perform(const Action& action, const step::Add& step) {
  Encounter& encounter = action.encounter;
  std::vector<Token> tokens = step.tokens;
  for (Token& token : tokens) {
    auto body = body_at(encounter, token.character->size, token.foot);
    if (auto* refusal = std::get_if<Refusal>(&body)) return action.refuse(std::move(*refusal));
    token.body = std::get<0>(std::move(body));
  }
  for (Token& token : tokens) {
    const auto id = static_cast<TokenId>(encounter.tokens.size());
    encounter.tokens.push_back(std::move(token));
    reconsider(action, id);
    refresh_zones_for(action, id);
    raise_auras(action, id);
    if (encounter.acting() && encounter[id].character->kind == TokenKind::creature) join_fight(action, id);
    action.outcome.results.push_back({.token = id, .hp = encounter[id].hp()});
  }
}

void perform(const Action& action, const step::Set& step) {
  Token& token = action[step.token];
  const std::shared_ptr<const Character>& character = step.character;
  if (character->size != token.character->size) {
    const Point foot = foot_when_resized(action.encounter.map->grid, token, character->size);
    auto body = body_at(action.encounter, character->size, foot);
    if (auto* refusal = std::get_if<Refusal>(&body)) return action.refuse(std::move(*refusal));
    token.body = std::get<0>(std::move(body));
    token.foot = foot;
  }
  token.character = character;
  for (const Stat stat : step.stats) token.drained.erase(stat);
  if (step.conditions) token.conditions = *step.conditions;
  if (step.temp_hp) token.temp_hp = *step.temp_hp;
  reconsider(action, step.token);
  if (step.hp) set_hp(action, step.token, *step.hp);
  raise_auras(action, step.token);
  // Its team or its senses may matter to a zone of its own, as well as to those that it stands in.
  const auto is_own = [&](const Zone& zone) { return zone.casting->by == step.token; };
  if (std::ranges::any_of(action.encounter.zones, is_own)) return refresh_zones(action);
  refresh_zones_for(action, step.token);
}

void perform(const Action& action, const step::Remove& step) {
  Token& token = action[step.token];
  if (token.concentrating) end_casting(action, CastingRef{token.concentrating});
  for (const Zone& zone : std::vector{action.encounter.zones}) {
    if (zone.follows && zone.area->source == step.token) end_casting(action, zone.casting);
  }
  token.present = false;
  token.effects.clear();
  for (Zone& zone : action.encounter.zones) std::erase(zone.inside, step.token);
}

void perform(const Action& action, const step::ChangeRules& step) {
  action.encounter.rules = step.rules;
  for (const TokenId id : action.encounter.present()) reconsider(action, id);
  remeasure_zones(action);
}

}  // namespace areacast
