#include "sim/rules/encounter.hpp"

#include <utility>

namespace areacast {

Encounter::Encounter(std::shared_ptr<const BattleMap> battle_map, std::shared_ptr<const Rules> table_rules)
    : map(std::move(battle_map)), rules(std::move(table_rules)), board(map->obstructions), wall_names(map) {}

TokenId Encounter::add(Token token) {
  const auto id = static_cast<TokenId>(tokens.size());
  token.key = dice_key(token.id());
  index.add_token(id, token);
  tokens.push_back(std::move(token));
  return id;
}

void Encounter::set_body(TokenId id, std::shared_ptr<const Body> body) {
  Token& token = (*this)[id];
  if (token.present) index.move_token(id, *token.body, *body);
  token.body = std::move(body);
}

void Encounter::set_character(TokenId id, std::shared_ptr<const Character> character) {
  Token& token = (*this)[id];
  if (token.present) index.rename_token(id, *token.character, *character);
  token.character = std::move(character);
  token.key = dice_key(token.id());
}

std::optional<TokenId> Encounter::with_id(std::string_view id) const {
  for (const TokenId token : index.tokens_named(id)) {
    if ((*this)[token].id() == id) return token;
  }
  return std::nullopt;
}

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
  const auto strip = index.by_west_side().between(rect.low.x() - widest, rect.high.x());
  std::vector<TokenId> ids;
  ids.reserve(strip.size());
  for (const auto& [west, id] : strip) {
    if (rect.meets(plan((*this)[id].body->box))) ids.push_back(id);
  }
  std::ranges::sort(ids);
  return ids;
}

const Zone* Encounter::zone_with(ObstructionId wall) const {
  if (std::to_underlying(wall) < map->obstructions.size()) return nullptr;
  const auto found = std::ranges::find(zones, std::optional{wall}, &Zone::wall);
  return found != zones.end() ? &*found : nullptr;
}

std::optional<TokenId> Encounter::acting() const {
  const auto place = std::ranges::lower_bound(order.places, now.turn, {}, &TurnOrder::Place::rank);
  return place == order.places.end() ? std::nullopt : std::optional{place->token};
}

}  // namespace areacast
