#include "sim/rules/state/shared_profile.hpp"

namespace areacast {

std::shared_ptr<const Profile> shared_profile_of(const Token& token,
                                                 const std::shared_ptr<const Rules>& rules, Memo* memo) {
  const auto make = [&] { return std::make_shared<const Profile>(profile_of(token, *rules)); };
  if (memo == nullptr) return make();
  // Effects are named by what they do, so that all castings of a spell lead to one profile.
  const auto all_but_wounds = [&](auto& key) {
    key(token.character, rules, token.conditions, token.auras, token.drained, token.effects.size());
    for (const Effect& effect : token.effects) {
      const Casting& casting = *effect.casting;
      key(casting.owned.feature(), effect.applies);
      if (!effect.applies) continue;
      key(casting.owned.tier, casting.owned.options, casting.modifiers);
      for (const auto& [stat, amount] : casting.feature().traits.modifiers) {
        if (is_thrown_each_time(stat, amount) && !amount.stats().empty()) key(casting.user);
      }
    }
  };
  constexpr std::size_t bytes = 2 * sizeof(Profile);
  const auto first = recall(memo, all_but_wounds, make, bytes);
  if (!(*first)->depends_on_hp) return *first;

  // Wounds matter only through the features that they make lapse.
  const auto with_wounds = [&](auto& key) {
    all_but_wounds(key);
    key(token.wounds);
  };
  return *recall(memo, with_wounds, [&] {
    std::shared_ptr<const Profile> made = make();
    const auto with_unmet_features = [&](auto& key) {
      all_but_wounds(key);
      for (const OwnedFeature& owned : made->lapsed) key(owned.base, owned.tier, owned.options);
    };
    return *recall(memo, with_unmet_features, [&] { return made; }, bytes);
  });
}

}  // namespace areacast
