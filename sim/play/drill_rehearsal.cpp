// Rehearses a script with no one hurt, and writes down what each step comes to.
#include "sim/play/drill.hpp"
#include "sim/play/picks.hpp"
#include "sim/rules/casting.hpp"
#include "sim/study/stakes.hpp"

namespace areacast {
namespace {

template <class... Kinds>
bool is_one_of(const Step& step) {
  return (std::holds_alternative<Kinds>(step.action) || ...);
}

bool reads_health(const Feature& feature) {
  const auto reads = [](const Expression& test) {
    return std::ranges::any_of(
        test.stats(), [](Stat stat) { return stat.text() == "hp" || stat.text() == "incapacitated"; });
  };
  return std::ranges::any_of(feature.prerequisites, reads) || std::ranges::any_of(feature.only_while, reads);
}

/// It harms or heals at once, and does nothing else.
bool is_plain(const Feature& feature) {
  const bool lasts = feature.duration || feature.stays_on_map() || feature.lingers || feature.concentration ||
                     !feature.influence.empty() || feature.acts != std::vector{Occasion::appear};
  const bool harms_and_heals = !feature.damage.empty() && (feature.heal || feature.temp_hp);
  return !lasts && !harms_and_heals && feature.sections.empty() && feature.push == Length{} &&
         feature.removes.empty() && !reads_health(feature);
}

bool is_plain(const Token& token) {
  const auto varies = [](const Known& known) { return reads_health(*known.feature()); };
  return token.effects.empty() && !token.concentrating && token.spent.empty() &&
         token.profile->influence.modifiers.empty() &&  // dice that are added to each roll
         std::ranges::none_of(token.character->features, varies);
}

bool is_unhurt(const Token& token) { return token.wounds == 0; }

/// The order with its best placement written in, if there is one.
Order aimed(Encounter scene, const Order& order) {
  const Played played = play(scene, order);
  return played.choices.empty() ? order : Order{played.step};
}

bool has_entries(const Rolls& rolls) {
  return rolls.damage || rolls.heal || !rolls.damage_by_type.empty() || !rolls.saves.empty() ||
         !rolls.attacks.empty() || !rolls.saved.empty() || !rolls.hit.empty() || !rolls.taken.empty();
}

}  // namespace

bool only_asks(const Step& step) { return is_one_of<step::Preview, step::Sight, step::Show>(step); }

Drill::Option Drill::option_of(const Encounter& scene, const step::Use& use, const Outcome& preview) {
  const Casting& casting = *preview.casting;
  const Feature& feature = casting.feature();
  Option option;
  for (const Result& result : preview.results) {
    const Profile& profile = *scene[result.token].profile;
    if (is_immune_to(profile, feature)) continue;
    Target& target = option.targets.emplace_back(Target{result.token, scene[result.token].id()});
    if (feature.attack) target.attack = attack_terms(scene, casting, result, &use);
    if (feature.save) target.save = save_terms(scene, casting, result, &use);
    for (const bool saved : {false, true})
      target.share[saved ? 1 : 0] =
          share_for(feature, profile, feature.save ? std::optional{saved} : std::nullopt);
    for (const DamagePart& part : casting.damage)
      target.defences.push_back(defences_of(profile.influence, part.type, &feature));
  }
  return option;
}

bool Drill::rehearse_use(Encounter& scene, const Order& order, Beat& beat) {
  const step::Use& use = *order.step.use();
  beat.casting = cast(scene, use, use.feature);
  const Feature& feature = beat.casting->feature();
  if (order.aim || !use.maneuvers.empty() || has_entries(order.step.rolls) || !is_plain(feature))
    return false;
  if (feature.uses && use.by) {
    if (holds(awaiting_, *use.by)) return false;
    if (feature.uses->recharge || feature.uses->after) awaiting_.push_back(*use.by);
  }
  beat.by = use.by;
  beat.by_id = use.by ? scene[*use.by].id() : "";
  beat.forced = use.force;
  beat.feature = use.feature->name.text();
  beat.stats = beat.casting->stats();
  for (const DamagePart& part : beat.casting->damage) beat.doubled.push_back(part.amount.with_dice_doubled());
  beat.costs = feature.uses || !feature.spends.empty() || feature.type == FeatureType::maneuver;
  const std::pair key{feature.name, use.by};
  if (counters_.find(key) == nullptr) {
    counters_[key] = times_used_.size();
    times_used_.push_back(scene.times_used.get(key).value_or(0));
  }
  beat.counter = counters_[key];

  if (order.pick) {
    beat.rule = order.pick->rule;
    beat.pick_count = pick_count(use, *order.pick);
    beat.picks_the_down = does_good(*use.feature);
    if (beat.pick_count > 1 && feature.area) return false;
    for (const TokenId token : nearest_takers(scene, use, order.pick->as, scene.tokens.size())) {
      const step::Use picked = aimed_at(use, order.pick->as, token);
      beat.options.emplace_back(option_of(scene, picked, scene.preview(picked))).pick = token;
    }
  } else if (const Outcome preview = scene.preview(use); !preview.refusal) {
    beat.options.push_back(option_of(scene, use, preview));
  }
  const Played played = areacast::play(scene, order);
  beat.refused = played.outcome.refusal && !played.idle;
  if (played.outcome.refusal) {
    beat.options.clear();
    beat.costs = false;
  }
  return true;
}

std::optional<Drill> Drill::of(const Encounter& start, std::span<const Order> script) {
  if (!start.zones.empty() ||
      !std::ranges::all_of(start.tokens, [](const Token& token) { return is_plain(token); }))
    return std::nullopt;
  Drill drill;
  for (const Token& token : start.tokens)
    drill.start_.push_back({token.hp(), token.max_hp().value_or(0), token.temp_hp});

  Encounter scene = start;
  for (std::size_t index = 0; index < script.size(); ++index) {
    const Order& order = script[index];
    if (only_asks(order.step)) continue;
    for (std::size_t slot = 0; slot < scene.tokens.size(); ++slot) {
      Token& token = scene.tokens[slot];
      token.wounds = 0;
      if (token.is_down() || token.max_hp() != start.tokens[slot].max_hp()) return std::nullopt;
    }
    Beat beat{index};
    using namespace step;
    if (is_one_of<Use>(order.step)) {
      // The best placement depends on who is hurt, so it is known only until the first dice fall.
      const bool all_well = drill.beats_.empty() && std::ranges::all_of(start.tokens, is_unhurt);
      if (!drill.rehearse_use(scene, order.aim && all_well ? aimed(scene, order) : order, beat))
        return std::nullopt;
    } else if (is_one_of<Wait, Next, Initiative, Place, Move, Swing, Draw, Erase, Trigger>(order.step)) {
      const Played played = areacast::play(scene, order);
      beat.refused = played.outcome.refusal && !played.idle;
      if (const auto* move = std::get_if<Move>(&order.step.action); move != nullptr && !move->force) {
        beat.by = move->to.token;
        beat.walks = !played.outcome.refusal;
      }
    } else {
      return std::nullopt;
    }
    if (beat.refused || beat.walks || !beat.options.empty()) drill.beats_.push_back(std::move(beat));
  }
  return drill;
}

}  // namespace areacast
