#include "sim/rules/state/index.hpp"

namespace areacast {
namespace {

auto place_of(auto& lasting, CastingId id) {
  return std::ranges::lower_bound(lasting, id, {},
                                  [](const Index::Lasting& each) { return each.casting->id; });
}

void insert_in_order(std::vector<CastingId>& ids, CastingId id) {
  ids.insert(std::ranges::lower_bound(ids, id), id);
}

bool depends_on_user(const Casting& casting) {
  const Feature& feature = casting.feature();
  return casting.by && (feature.always || (feature.duration && !feature.duration->endings.empty()));
}

bool ends_this_turn(const Casting& casting) {
  return casting.feature().duration && casting.feature().duration->one_turn;
}

}  // namespace

Index::Index(std::span<const Token> tokens, std::span<const Zone> zones) {
  for (const Zone& zone : zones) add_zone(zone);
  for (const Token& token : tokens) {
    if (token.concentrating) add_concentration(token.concentrating);
  }
  for (std::uint32_t slot = 0; const Token& token : tokens) {
    const TokenId id{slot++};
    if (token.present) add_token(id, token);
    for (const Effect& effect : token.effects) add_effect(id, effect.casting);
  }
}

const CastingRef& Index::casting(CastingId id) const { return place_of(lasting_, id)->casting; }

void Index::add_names(TokenId id, const Character& character) {
  by_name_.add(name_key(character.id), id);
  by_name_.add(name_key(character.name), id);
}

void Index::remove_names(TokenId id, const Character& character) {
  by_name_.erase(name_key(character.id), id);
  by_name_.erase(name_key(character.name), id);
}

void Index::add_token(TokenId id, const Token& token) {
  add_names(id, *token.character);
  by_west_side_.add(token.body->box.low.x(), id);
}

void Index::move_token(TokenId id, const Body& from, const Body& to) {
  by_west_side_.erase(from.box.low.x(), id);
  by_west_side_.add(to.box.low.x(), id);
}

void Index::rename_token(TokenId id, const Character& from, const Character& to) {
  if (from.id == to.id && from.name == to.name) return;
  remove_names(id, from);
  add_names(id, to);
}

void Index::remove_token(TokenId id, const Token& token) {
  remove_names(id, *token.character);
  by_west_side_.erase(token.body->box.low.x(), id);
  for (const Effect& effect : token.effects) remove_effect(id, effect.casting->id);
  zones_by_member_.erase(id);
}

Index::Lasting& Index::track(const CastingRef& casting) {
  const CastingId id = casting->id;
  if (!lasting_.empty() && lasting_.back().casting->id == id) return lasting_.back();
  const auto place = place_of(lasting_, id);
  if (place != lasting_.end() && place->casting->id == id) return *place;
  if (casting->ends) by_expiry_.add(*casting->ends, id);
  if (depends_on_user(*casting)) by_user_.add(*casting->by, id);
  if (ends_this_turn(*casting)) insert_in_order(ending_this_turn_, id);
  return *lasting_.insert(place, {casting});
}

void Index::release(CastingId id, bool Lasting::* reason) {
  const auto place = place_of(lasting_, id);
  if (place == lasting_.end() || place->casting->id != id) return;
  if (reason != nullptr) (*place).*reason = false;
  if (place->has_zone || place->has_concentration || !holders_.of(id).empty()) return;
  const Casting& casting = *place->casting;
  if (casting.ends) by_expiry_.erase(*casting.ends, id);
  if (depends_on_user(casting)) by_user_.erase(*casting.by, id);
  std::erase(ending_this_turn_, id);
  lasting_.erase(place);
}

void Index::add_effect(TokenId holder, const CastingRef& casting) {
  track(casting);
  holders_.add(casting->id, holder);
}

void Index::remove_effect(TokenId holder, CastingId id) {
  holders_.erase(id, holder);
  release(id);
}

void Index::remove_effects(CastingId id) {
  holders_.erase(id);
  release(id);
}

void Index::add_concentration(const CastingRef& casting) { track(casting).has_concentration = true; }

void Index::remove_concentration(CastingId id) { release(id, &Lasting::has_concentration); }

void Index::add_zone(const Zone& zone) {
  track(zone.casting).has_zone = true;
  if (!zone.area) return;
  const Feature& feature = zone.casting->feature();
  const TargetRule& rule = feature.target;
  for (const TokenId token : zone.inside) add_member(zone.id, token);
  change_source(zone.id, std::nullopt, zone.area->source);
  if (feature.obscures != Obscurement::none) insert_in_order(obscuring_, zone.id);
  if (rule.needs_sight || rule.needs_hearing || !rule.aura.empty() || rule.count)
    insert_in_order(to_recheck_, zone.id);
}

void Index::remove_zone(const Zone& zone) {
  for (const TokenId token : zone.inside) remove_member(zone.id, token);
  if (zone.area) change_source(zone.id, zone.area->source, std::nullopt);
  std::erase(obscuring_, zone.id);
  std::erase(to_recheck_, zone.id);
  release(zone.id, &Lasting::has_zone);
}

void Index::change_source(CastingId zone, std::optional<TokenId> from, std::optional<TokenId> to) {
  if (from) zones_by_source_.erase(*from, zone);
  if (to) zones_by_source_.add(*to, zone);
}

}  // namespace areacast
