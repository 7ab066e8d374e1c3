#include "sim/rules/model/build.hpp"

#include <fmt/format.h>

namespace areacast {
namespace {

constexpr std::array<Amount, 5> trait_levels{1, 5, 10, 15, 20};
constexpr Amount background_talents = 4;
constexpr Amount first_feat_points = 6;
constexpr Amount feat_points_a_level = 3;

/// The feature at each tier up to the one that is held.
std::vector<FeatureRef> tiers_bought(const OwnedFeature& owned) {
  const std::vector<FeatureRef>& tiers = owned.base->tiers;
  return tiers.empty() ? std::vector{owned.base}
                       : std::vector<FeatureRef>{tiers.begin(), tiers.begin() + owned.tier};
}

std::optional<std::string> repeat_fault(const OwnedFeature& owned, const OwnedFeature& earlier) {
  const Feature& feature = *owned.base;
  if (earlier.base->name != feature.name || feature.repeat_options) return std::nullopt;
  if (!feature.repeatable) {
    return fmt::format("{} can be taken only once{}", feature.title,
                       feature.tiers.empty() ? "" : "; list it once, with its highest tier");
  }
  if (owned.options.empty() || owned.options != earlier.options) return std::nullopt;
  return fmt::format("the option '{}' of {} can be chosen only once", owned.choice().text(), feature.title);
}

std::optional<std::string> gaining_fault(const Token& token, const OwnedFeature& owned) {
  const Character& character = *token.character;
  const Feature& feature = *owned.base;
  const bool is_trait = feature.type == FeatureType::trait;
  if (!is_trait && feature.type != FeatureType::feat && feature.type != FeatureType::talent)
    return std::nullopt;
  if (!feature.offered_by.empty() && !holds_any(character.race, feature.offered_by) &&
      !holds_any(character.class_names, feature.offered_by)) {
    return fmt::format("{} is not on the list of its {}; it is offered by {}", feature.title,
                       is_trait ? "race or subrace" : "class or subclass", feature.offered_by.front().text());
  }
  for (const FeatureRef& tier : tiers_bought(owned)) {
    if (const Expression* unmet = first_unmet(tier->prerequisites, token, *token.profile)) {
      return fmt::format("{} has the prerequisite {}", tier->title, unmet->text());
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Budget> budgets_of(const Character& character, const Rules& rules) {
  if (!character.level) return {};
  const Amount level = *character.level;
  const bool by_points = rules.feats == FeatRule::points;
  Budget traits{"traits", std::ranges::count_if(trait_levels, [&](Amount from) { return from <= level; })};
  Budget feats =
      by_points ? Budget{"feat points", level < 1 ? 0 : first_feat_points + feat_points_a_level * (level - 1)}
                : Budget{"feats", level};
  Budget talents{"talents", background_talents};
  for (const OwnedFeature& owned : character.features) {
    const FeatureType type = owned.base->type;
    if (type == FeatureType::talent && owned.trained) talents.allowed += owned.tier;
    for (const FeatureRef& tier : tiers_bought(owned)) {
      if (type == FeatureType::trait) ++traits.taken;
      if (type == FeatureType::talent) ++talents.taken;
      if (type == FeatureType::feat) feats.taken += by_points ? tier->points : 1;
    }
  }
  return {traits, feats, talents};
}

std::optional<std::string> build_fault(const Token& token, const Rules& rules) {
  const Character& character = *token.character;
  const std::vector<OwnedFeature>& features = character.features;
  for (auto owned = features.begin(); owned != features.end(); ++owned) {
    for (auto earlier = features.begin(); earlier != owned; ++earlier) {
      if (auto fault = repeat_fault(*owned, *earlier)) return fault;
    }
    if (auto fault = character.level ? gaining_fault(token, *owned) : std::nullopt) return fault;
  }
  for (const auto& [what, allowed, taken] : budgets_of(character, rules)) {
    if (taken > allowed)
      return fmt::format("it has {} {}, and level {} allows {}", taken, what, *character.level, allowed);
  }
  return std::nullopt;
}

}  // namespace areacast
