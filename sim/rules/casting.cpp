#include "sim/rules/casting.hpp"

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
    const DamageType type = part.type == chosen_type() ? as<DamageType>(casting.known.choice()) : part.type;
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

std::tuple<Amount, double, Amount> potency_of(const Casting& casting) {
  if (const auto& stated = casting.feature().potency) return {stated->average(casting.stats()), 0, 0};
  Amount sizes = 0;
  for (const auto& [stat, amount] : casting.modifiers) sizes += std::abs(amount);
  for (const auto& [stat, amount] : casting.feature().influence.modifiers) {
    if (is_thrown_each_time(stat, amount)) sizes += std::abs(amount.average(casting.stats()));
  }
  double mean = 0;
  for (const DamagePart& part : casting.damage) mean += part.amount.distribution(casting.stats()).mean();
  return {sizes, mean, casting.dc};
}

CastingRef cast_in(const Section& section, const Casting& whole, const step::Use& use) {
  auto casting = std::make_shared<Casting>(whole);
  casting->known.base = section.does;
  if (section.own_damage) casting->dice = whole.dice.branch(section.name);
  casting->dc = dc_of(*casting, use);
  casting->damage = damage_of(*casting);
  return casting;
}

}  // namespace

Known as_known(const Encounter& encounter, const step::Use& use, const FeatureRef& feature) {
  Known best{.base = feature, .options = use.options};
  if (!use.by) return best;
  bool found = false;
  for (const Known& known : encounter[*use.by].character->features) {
    if (known.base->name != feature->name || (found && known.options != use.options)) continue;
    best = known;
    found = true;
  }
  if (best.options.empty()) best.options = use.options;
  // A step may change a feature that has no tiers, and its version is the one meant.
  if (best.base->tiers.empty()) best.base = feature;
  return best;
}

CastingRef cast(const Encounter& encounter, const step::Use& use, const FeatureRef& feature, unsigned ahead) {
  static const auto nobody = std::make_shared<const Profile>();
  auto made = std::make_shared<Casting>();
  Casting& casting = *made;
  casting.id = CastingId{encounter.castings + 1 + ahead};
  casting.known = as_known(encounter, use, feature);
  casting.by = use.by;
  casting.user = use.by ? encounter[*use.by].profile : nobody;
  casting.dice = encounter.dice.branch(feature->name.text())
                     .branch(use.by ? std::string_view{encounter[*use.by].id()} : "")
                     .branch(encounter.times_used.get({feature->name, use.by}).value_or(0));
  casting.turn = encounter.turns;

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
  for (const auto& [stat, amount] : own.influence.modifiers) {
    if (is_thrown_each_time(stat, amount)) continue;
    Dice dice = casting.dice.branch("modifier").branch(stat.text());
    casting.modifiers[stat] = amount.roll(dice, casting.stats());
  }
  if (own.duration && own.duration->time)
    casting.ends = {encounter.now.time + *own.duration->time, encounter.now.turn};
  if (own.duration || own.lingers || !own.influence.empty()) casting.potency = potency_of(casting);
  std::vector<CastingRef> sections;
  sections.reserve(own.sections.size());
  for (const Section& section : own.sections) sections.push_back(cast_in(section, casting, use));
  casting.sections = std::move(sections);
  return made;
}

bool prevails(const Casting& a, const Casting& b) {
  const auto rank = [](const Casting& casting) {
    return std::tuple{casting.potency, casting.ends.value_or(Moment{Seconds::max()}), casting.id};
  };
  return rank(a) > rank(b);
}

}  // namespace areacast
