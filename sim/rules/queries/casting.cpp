#include "sim/rules/queries/casting.hpp"

namespace areacast {
namespace {

constexpr Amount default_dc = 10;

Amount dc_of(const Casting& casting, const step::Use& use) {
  const Feature& feature = casting.feature();
  const Profile& user = *casting.user;
  const auto& named = stats::named();
  if (use.dc) return *use.dc;
  if (feature.save && feature.save->dc) return feature.save->dc->average(casting.stats());
  if (feature.type == FeatureType::spell) return user[named.spell_dc];
  if (feature.type != FeatureType::maneuver) return default_dc;
  if (!use.dc_ability.empty()) return user[use.dc_ability == named.str ? named.str_dc : named.dex_dc];
  return std::max(user.find(named.str_dc), user.find(named.dex_dc)).value_or(default_dc);
}

Amount attack_bonus_of(const Casting& casting) {
  const Feature& feature = casting.feature();
  const Profile& user = *casting.user;
  if (!feature.attack) return 0;
  const Amount own = feature.attack->bonus                ? feature.attack->bonus->average(casting.stats())
                     : feature.type == FeatureType::spell ? user[stats::named().spell_attack]
                                                          : 0;
  return own + user[stats::named().attack_bonus];
}

std::vector<DamagePart> damage_of(const Casting& casting) {
  std::vector<DamagePart> parts;
  const auto add = [&](const DamagePart& part, Amount times) {
    const DamageType type = part.type == chosen_type() ? as<DamageType>(casting.owned.choice()) : part.type;
    const auto same = std::ranges::find(parts, type, &DamagePart::type);
    if (same != parts.end()) {
      same->amount = same->amount.plus(part.amount, static_cast<int>(times));
    } else {
      parts.push_back(
          {times == 1 ? part.amount : part.amount.plus(part.amount, static_cast<int>(times - 1)), type});
    }
  };
  for (const DamagePart& part : casting.feature().damage) add(part, 1);
  if (casting.levels_up == 0) return parts;
  for (const DamagePart& part : casting.feature().upcast.damage) add(part, casting.levels_up);
  return parts;
}

Amount size_of_modifiers(const Casting& casting) {
  Amount sizes = 0;
  for (const auto& [stat, amount] : casting.modifiers) sizes += std::abs(amount);
  for (const auto& [stat, amount] : casting.feature().traits.modifiers) {
    if (is_thrown_each_time(stat, amount)) sizes += std::abs(amount.average(casting.stats()));
  }
  return sizes;
}

/// The casting's potency without the size of its modifiers, which `stamp` adds once they are rolled.
std::tuple<Amount, double, Amount> potency_of(const Casting& casting) {
  if (const auto& stated = casting.feature().potency) return {stated->average(casting.stats()), 0, 0};
  double mean = 0;
  for (const DamagePart& part : casting.damage) mean += part.amount.distribution(casting.stats()).mean();
  return {0, mean, casting.dc};
}

CastingRef cast_in(const SubArea& sub_area, const Casting& whole, const step::Use& use) {
  auto casting = std::make_shared<Casting>(whole);
  casting->owned.base = sub_area.does;
  casting->dc = dc_of(*casting, use);
  casting->damage = damage_of(*casting);
  return casting;
}

}  // namespace

OwnedFeature as_owned(const Encounter& encounter, const step::Use& use, const FeatureRef& feature) {
  OwnedFeature best{.base = feature, .options = use.options};
  if (!use.by) return best;
  bool found = false;
  for (const OwnedFeature& owned : encounter[*use.by].character->features) {
    if (owned.base->name != feature->name || (found && owned.options != use.options)) continue;
    best = owned;
    found = true;
  }
  if (best.options.empty()) best.options = use.options;
  // A step may change a feature that has no tiers, and then the step's version is used.
  if (best.base->tiers.empty()) best.base = feature;
  return best;
}

Recalled<OwnedFeature> recall_owned(const Encounter& encounter, const step::Use& use,
                                    const FeatureRef& feature) {
  const auto describe = [&](auto& key) {
    key(feature, use.options);
    if (use.by) key(encounter[*use.by].character);
  };
  return recall(encounter.memo, describe, [&] {
    OwnedFeature owned = as_owned(encounter, use, feature);
    if (encounter.memo != nullptr) owned.base = with_own_refcount(owned.base);
    return owned;
  });
}

std::shared_ptr<Casting> cast(const Encounter& encounter, const step::Use& use, const FeatureRef& feature,
                              unsigned ahead) {
  static const auto nobody = std::make_shared<const Profile>();
  auto made = std::make_shared<Casting>();
  Casting& casting = *made;
  casting.owned = *recall_owned(encounter, use, feature);
  casting.by = use.by;
  casting.user = use.by ? encounter[*use.by].profile : nobody;

  const Feature& own = casting.feature();
  if (use.level && feature == use.feature)
    casting.levels_up = std::max<Amount>(0, *use.level - own.level.value_or(0));
  casting.dc = dc_of(casting, use);
  casting.attack_bonus = attack_bonus_of(casting);
  casting.damage = damage_of(casting);
  casting.heal = own.heal;
  if (own.heal && own.upcast.heal && casting.levels_up > 0) {
    casting.heal = own.heal->plus(*own.upcast.heal, static_cast<int>(casting.levels_up));
  }
  if (own.duration || own.lingers || !own.traits.empty()) casting.potency = potency_of(casting);
  std::vector<CastingRef> sub_areas;
  sub_areas.reserve(own.sub_areas.size());
  for (const SubArea& sub_area : own.sub_areas) sub_areas.push_back(cast_in(sub_area, casting, use));
  casting.sub_areas = std::move(sub_areas);
  stamp(casting, encounter, ahead);
  return made;
}

void stamp(Casting& casting, const Encounter& encounter, unsigned ahead) {
  constexpr DiceKey no_user = dice_key("");
  constexpr DiceKey modifier = dice_key("modifier");
  const Feature& feature = casting.feature();
  const Token* user = casting.by ? &encounter[*casting.by] : nullptr;
  const auto& times_used = user != nullptr ? user->times_used : encounter.times_used;
  casting.id = CastingId{encounter.castings + 1 + ahead};
  casting.dice = encounter.dice.branch(feature.name.key())
                     .branch(user != nullptr ? user->key : no_user)
                     .branch(times_used.get(feature.name).value_or(0));
  casting.turn = encounter.turns;
  if (feature.duration && feature.duration->time)
    casting.ends = {encounter.now.time + *feature.duration->time, encounter.now.turn};
  for (const auto& [stat, amount] : feature.traits.modifiers) {
    if (is_thrown_each_time(stat, amount)) continue;
    Dice dice = casting.dice.branch(modifier).branch(stat.key());
    casting.modifiers[stat] = amount.roll(dice, casting.stats());
  }
  if (!feature.potency && !feature.traits.modifiers.empty())
    std::get<0>(casting.potency) = size_of_modifiers(casting);

  for (std::size_t index = 0; index < casting.sub_areas.size(); ++index) {
    const SubArea& sub_area = feature.sub_areas[index];
    auto& part = const_cast<Casting&>(*casting.sub_areas[index]);  // it was made for this casting alone
    std::tie(part.id, part.turn, part.ends, part.modifiers, part.potency) =
        std::tie(casting.id, casting.turn, casting.ends, casting.modifiers, casting.potency);
    part.dice = sub_area.own_damage ? casting.dice.branch(sub_area.name) : casting.dice;
  }
}

bool prevails(const Casting& a, const Casting& b) {
  const auto rank = [](const Casting& casting) {
    return std::tuple{casting.potency, casting.ends.value_or(Moment{Seconds::max()}), casting.id};
  };
  return rank(a) > rank(b);
}

}  // namespace areacast
