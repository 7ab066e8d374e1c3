#include "sim/rules/queries/permission.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/rules/queries/casting.hpp"

namespace areacast {
namespace {

std::string either(const std::vector<Word>& words) {
  std::string text;
  for (const Word word : words) text += (text.empty() ? "" : " or ") + word.text();
  return text;
}

Amount free_hands(const Token& user) {
  const auto held = static_cast<Amount>(user.character->equipped.size());
  return user.profile->find(stats::named().free_hands).value_or(2 - held);
}

std::optional<Refusal> check_feature(const Token& user, const OwnedFeature& owned) {
  static const Word martial{"martial"};
  const Character& character = *user.character;
  const Feature& feature = *owned.feature();
  const auto no = [&](Reason reason, std::string detail = {}) {
    return Refusal{.reason = reason, .feature = owned.feature(), .detail = std::move(detail)};
  };
  if (character.lists_features && !feature.name.empty() && character.owned(feature.name) == nullptr) {
    return no(Reason::not_known);
  }
  for (const auto* tests : {&feature.prerequisites, &feature.only_while}) {
    if (const Expression* unmet = first_unmet(*tests, user, *user.profile))
      return no(Reason::prerequisite, unmet->text());
  }
  const bool is_spell = feature.type == FeatureType::spell;

  if (feature.type == FeatureType::maneuver) {
    if (!std::ranges::contains(character.training, martial))
      return no(Reason::not_trained, "martial training");
    if (character.level && feature.level > character.level) return no(Reason::level_too_high);
  }
  if (!character.wields(feature.weapons)) return no(Reason::no_weapon, either(feature.weapons));
  if (owned.needs_hand && free_hands(user) <= 0) return no(Reason::no_weapon, "a free hand");

  std::optional<Refusal> short_of;
  for (const auto& [stat, amount] : price_of(feature)) {
    const Amount has = (*user.profile)[stat];
    if (has >= amount) continue;
    const bool is_stamina = stat == stats::named().stamina;
    short_of = no(is_stamina ? Reason::no_stamina : Reason::no_uses,
                  fmt::format("{} {}, and has {}", amount, stat.text(), has));
    if (is_stamina) return short_of;
  }
  const OwnedFeature* caster = is_spell ? spellcasting_of(character, *user.profile) : nullptr;
  if (caster != nullptr && !character.wields(caster->feature()->focuses)) {
    return no(Reason::no_focus, either(caster->feature()->focuses));
  }
  if (feature.uses && user.uses_left(owned) == 0) return no(Reason::no_uses);
  return short_of;
}

}  // namespace

Price price_of(const Feature& feature) {
  Price price;
  if (feature.type == FeatureType::maneuver) price[stats::named().stamina] = feature.level.value_or(0);
  price.overlay(feature.spends);
  return price;
}

std::optional<Refusal> check_user(const Encounter& encounter, const step::Use& use) {
  return check_user(encounter, use, *recall_owned(encounter, use, use.feature));
}

std::optional<Refusal> check_user(const Encounter& encounter, const step::Use& use,
                                  const OwnedFeature& owned) {
  if (!use.by) return std::nullopt;
  const Token& user = encounter[*use.by];
  if (user.is_down() || user.profile->is(State::incapacitated)) return Refusal{Reason::cannot_act, use.by};
  std::optional<Refusal> first = check_feature(user, owned);
  const auto consider = [&](std::optional<Refusal> refusal) {
    if (refusal && (!first || refusal->reason < first->reason)) first = std::move(refusal);
  };
  for (const FeatureRef& maneuver : use.maneuvers)
    consider(check_feature(user, *recall_owned(encounter, use, maneuver)));
  if (use.maneuvers.size() + (use.feature->type == FeatureType::maneuver ? 1 : 0) > 1) {
    consider(Refusal{Reason::one_maneuver});
  }
  if (first) first->token = use.by;
  return first;
}

}  // namespace areacast
