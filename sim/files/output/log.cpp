#include "sim/files/output/log.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "geometry/exposure.hpp"
#include "geometry/lines.hpp"
#include "sim/files/definitions/read_values.hpp"
#include "sim/files/output/headings.hpp"
#include "sim/rules/queries/odds.hpp"

namespace areacast {
namespace {

using Tone = LogLine::Tone;

std::string roll_text(std::optional<Amount> die, Amount total, Advantage advantage) {
  const char* with = advantage == Advantage::none        ? ""
                     : advantage == Advantage::advantage ? " with advantage"
                                                         : " with disadvantage";
  if (!die || *die == total) return fmt::format("{}{}", total, with);
  return fmt::format("{}{:+} = {}{}", *die, total - *die, total, with);
}

std::string save_text(const SaveRoll& save) {
  const std::string name = save.ability.empty() ? "save" : ability_text(save.ability) + " save";
  if (!save.total) return fmt::format("{} the {} outright", save.success ? "makes" : "fails", name);
  return fmt::format("{} {} against DC {}, {}", name, roll_text(save.roll, *save.total, save.advantage),
                     save.dc, save.success ? "saves" : "fails");
}

std::string attack_text(const AttackRoll& attack) {
  return fmt::format("attack {} against {}, {}", roll_text(attack.roll, attack.total, attack.advantage),
                     attack.defence,
                     attack.critical ? "a critical hit"
                     : attack.hit    ? "hit"
                                     : "missed");
}

class LogWriter : LogNames {
 public:
  LogWriter(const Played& played, const Encounter& after)
      : LogNames(after), played_(played), outcome_(played.outcome) {}

  std::vector<LogLine> run() {
    const std::string drawn = outcome_.drawn ? ": " + after_.name_of(*outcome_.drawn) : "";
    say(Tone::heading, heading_of(played_.step) + drawn);
    if (outcome_.refusal) {
      const std::string why = refusal_text(*outcome_.refusal, after_);
      say(played_.idle ? Tone::aside : Tone::refusal, played_.idle ? why : "Refused: " + why);
      return std::move(lines_);
    }
    std::visit([&](const auto& what) { details(what); }, played_.step.kind);
    for (const Event& event : outcome_.events) log_event(event);
    for (const Choice& choice : played_.choices) log_choice(choice);
    return std::move(lines_);
  }

 private:
  void say(Tone tone, std::string text) { lines_.push_back({tone, "", std::move(text)}); }
  void say(Tone tone, TokenId token, std::string text) {
    lines_.push_back({tone, name(token), std::move(text)});
  }

  std::string hp_text(TokenId id, Amount hp) const {
    return fmt::format("{}/{} hp", hp, after_[id].max_hp().value_or(hp));
  }

  /// Names the obstruction that shields a token, and adds its cell if the obstruction has no id.
  std::string shield_text(const PlacedArea& area, TokenId token) const {
    const Body& body = *after_[token].body;
    const std::optional<ObstructionId> shield = area.shield_of(body);
    if (!shield) return "shielded";
    std::string text = "shielded by " + obstruction_text(*shield, after_);
    const std::optional<Blockage> at =
        Route{area.area().starts.front(), area.area().legs}.blockage(area.board, body.anchor);
    if (!at || at->by != shield || !after_.label(*shield).id.empty() || after_.label(*shield).slab)
      return text;
    // A face along a grid line is between two cells, and the one behind it is meant.
    const Plan behind = plan(at->at) + (plan(body.anchor) - plan(at->at)).cwiseSign() * origin_search;
    return text + " at " + cell_name(after_.map->grid.cell_at(behind));
  }

  std::string result_text(const Result& result) const {
    Phrases parts;
    if (result.cover != Cover::none) parts.push_back(cover_text(result.cover));
    if (result.attack) parts.push_back(attack_text(*result.attack));
    if (result.save) parts.push_back(save_text(*result.save));
    Phrases defences;
    for (const auto& [applies, word] : {std::pair{result.resisted, "resists"},
                                        {result.immune, "immune"},
                                        {result.vulnerable, "vulnerable"}}) {
      if (applies) defences.emplace_back(word);
    }
    if (result.damage && (!result.attack || result.attack->hit)) {
      parts.push_back(
          fmt::format("{} damage{}", *result.damage, defences.empty() ? "" : " (" + joined(defences) + ")"));
    } else if (result.immune) {
      parts.emplace_back("immune");
    }
    if (result.healed) parts.push_back(fmt::format("regains {}", *result.healed));
    if (result.temp_hp) parts.push_back(fmt::format("{} temporary hp", *result.temp_hp));
    if (result.hp && (result.damage > 0 || result.healed))
      parts.push_back(result.dropped ? "drops to 0 hp" : hp_text(result.token, *result.hp));
    for (const Condition condition : result.conditions) parts.push_back(spoken(condition.text()));
    if (result.pushed)
      parts.push_back(*result.pushed > Length{} ? "pushed " + scale_.text(*result.pushed)
                                                : "has nowhere to be pushed");
    if (parts.empty() || (result.gained_effect && result.conditions.empty() && !result.damage))
      parts.emplace_back("affected");
    return joined(parts, "; ");
  }
  static Tone tone_of(const Result& result) {
    if (result.save ? !result.save->success : result.damage > 0 || !result.conditions.empty())
      return Tone::harm;
    return result.save || result.attack || result.healed ? Tone::safe : Tone::plain;
  }

  std::string odds_text(const step::Use& use, const Result& result) const {
    const Casting& casting = *casting_in(outcome_.casting, result.sub_area);
    const Odds odds = odds_of(after_, use, outcome_, result);
    Phrases parts{cover_text(result.cover)};
    if (odds.hit_chance) parts.push_back(percent(*odds.hit_chance) + " to be hit");
    if (casting.feature().save) parts.push_back(percent(odds.fail_chance) + " to fail");
    if (!casting.damage.empty()) parts.push_back(fmt::format("{:.1f} damage on average", odds.damage.mean()));
    if (odds.drop_chance > 0) parts.push_back(percent(odds.drop_chance) + " to drop");
    return joined(parts, "; ");
  }

  void log_use(const step::Use& use, bool is_preview) {
    const Casting& casting = *outcome_.casting;
    const Feature& feature = casting.feature();
    Phrases facts;
    if (outcome_.area && !feature.title.empty()) facts.push_back(area_text(outcome_.area->spec, scale_));
    if (feature.save)
      facts.push_back(
          fmt::format("DC {} {}", casting.dc,
                      feature.save->ability.empty() ? "d20" : ability_text(feature.save->ability)));
    Phrases rolled;
    for (const auto& [type, amount] : outcome_.rolled) rolled.push_back(std::to_string(amount));
    const bool shows_roll = !rolled.empty() && !feature.attack && casting.damage.front().amount.has_dice();
    std::vector<DamagePart> damage = casting.damage;
    for (DamagePart& part : damage) part.amount = part.amount.with_stats(casting.stats());
    if (!damage.empty())
      facts.push_back(damage_text(damage) + (damage.back().type.empty() ? " damage" : "") +
                      (shows_roll ? " rolls " + joined(rolled, " + ") : ""));
    for (std::size_t i = 0; i < feature.sub_areas.size(); ++i) {
      if (feature.sub_areas[i].own_damage && !casting.sub_areas[i]->damage.empty())
        facts.push_back(
            fmt::format("{} {}", feature.sub_areas[i].name, damage_text(casting.sub_areas[i]->damage)));
    }
    if (feature.duration && feature.duration->time)
      facts.push_back("for " + time_text(*feature.duration->time));
    if (!facts.empty()) say(Tone::aside, joined(facts));
    if (outcome_.area && outcome_.area->placement.moved_by) {
      say(Tone::plain, fmt::format("It is stopped by {}, and comes into being at {}.",
                                   obstruction_text(*outcome_.area->placement.moved_by, after_),
                                   spot_text(plan(outcome_.area->area().origin), *after_.map)));
    }
    for (const Result& result : outcome_.results) {
      const bool waits =
          !std::ranges::contains(feature_in(feature, result.sub_area).acts, AreaTrigger::appear) &&
          outcome_.area;
      const std::string sub_area{sub_area_name(feature, result.sub_area)};
      std::string text = is_preview ? odds_text(use, result) : waits ? "is in the area" : result_text(result);
      if (is_preview && strikes_later(feature, result.sub_area))
        text = fmt::format("nothing now; later, {}", text);
      if (!sub_area.empty())
        text = waits && !is_preview ? fmt::format("{} ({})", text, sub_area)
                                    : fmt::format("{}; {}", sub_area, text);
      say(tone_of(result), result.token, std::move(text));
    }
    for (const TokenId token : outcome_.spared) say(Tone::safe, token, "spared");
    for (const TokenId token : outcome_.shielded) say(Tone::safe, token, shield_text(*outcome_.area, token));
    if (outcome_.results.empty() && (outcome_.area || feature.is_harmful()))
      say(Tone::plain, "It catches no one.");
    if (!feature.note.empty()) say(Tone::aside, "Note: " + feature.note);
  }

  template <class What>
  void details(const What& /*nothing to add*/) {}
  void details(const step::Use& use) { log_use(use, false); }
  void details(const step::Preview& step) { log_use(step.use, true); }
  void details(const step::Sight& step) {
    const SightReport& sight = *outcome_.sight;
    say(Tone::plain, fmt::format("{} away; {}; {}; {} {} hear {}", scale_.text(sight.distance),
                                 sight.visible ? "seen" : "not seen", cover_text(sight.cover), name(step.to),
                                 sight.audible ? "can" : "cannot", name(step.from)));
  }
  void details(const step::Show& step) {
    const Token& token = after_[step.token];
    Phrases parts;
    if (token.hp()) parts.push_back(hp_text(step.token, *token.hp()));
    if (token.temp_hp > 0) parts.push_back(fmt::format("{} temporary hp", token.temp_hp));
    for (const Condition condition : token.profile->traits.conditions)
      parts.push_back(spoken(condition.text()));
    if (token.concentrating) parts.push_back("concentrating on " + token.concentrating->feature().title);
    if (!parts.empty()) say(Tone::plain, joined(parts));
    parts.clear();
    for (const auto& [stat, amount] : token.profile->stats) {
      if (stat != stats::named().max_hp) parts.push_back(fmt::format("{} {}", stat.text(), amount));
    }
    if (!parts.empty()) say(Tone::aside, joined(parts));
    for (const Effect& effect : token.effects) {
      const Casting& casting = *effect.casting;
      say(Tone::plain,
          fmt::format("{}{}{}", feature_text(casting.owned.feature(), casting.by),
                      casting.ends ? ", " + time_text(casting.ends->time - after_.now.time) + " left" : "",
                      effect.applies ? "" : " (another of its kind applies instead)"));
    }
  }
  void details(const step::Move& step) {
    const std::optional<Length> speed = after_[step.to.token].character->speed;
    const bool too_far = speed && outcome_.path->length > *speed;
    const Coord height = after_[step.to.token].body->elevation();
    const bool climbs = !step.to.elevation && height != outcome_.path->points.front().z();
    say(Tone::aside, scale_.text(outcome_.path->length) +
                         (climbs ? ", ending " + scale_.text({height}) + " above the ground" : "") +
                         (too_far ? ", more than its speed of " + scale_.text(*speed) : ""));
  }
  void details(const step::DamageOrHeal& /*step*/) { log_results(); }
  void details(const step::TakeRest& /*step*/) { log_results(); }
  void details(const step::Initiative& /*step*/) {
    Phrases order;
    for (const auto& place : after_.order.places)
      order.push_back(fmt::format("{} {}", name(place.token), place.total));
    if (!order.empty()) say(Tone::plain, joined(order));
  }
  void log_results() {
    for (const Result& result : outcome_.results) say(tone_of(result), result.token, result_text(result));
  }

  void log_choice(const Choice& choice) {
    const std::string score =
        played_.goal == Goal::damage  ? fmt::format("{:.1f} hit points expected to be lost", choice.score)
        : played_.goal == Goal::drops ? fmt::format("{:.2f} expected to drop", choice.score)
                                      : fmt::format("{:.0f} caught", choice.score);
    if (&choice == &played_.choices.front()) return say(Tone::plain, "The best placement: " + score);
    Phrases names;
    for (const TokenId token : choice.caught) names.push_back(name(token));
    say(Tone::aside, fmt::format("Or{}: {} ({})", pose_text(choice.use), score, joined(names)));
  }

  void log_event(const Event& event) {
    using enum Event::Kind;
    const std::string what = event.feature ? title(*event.feature) : "";
    const Result& result = event.result;
    switch (event.kind) {
      case round_starts: return say(Tone::plain, fmt::format("Round {}", event.amount));
      case turn_starts: return say(Tone::plain, fmt::format("It is {}'s turn.", name(*event.token)));
      case area_acts: return say(tone_of(result), *event.token, what + ": " + result_text(result));
      case repeated_save:
        return say(
            tone_of(result), *event.token,
            fmt::format("{}: {}{}", what, save_text(*result.save), result.save->success ? "; it ends" : ""));
      case concentration:
        return say(tone_of(result), *event.token,
                   fmt::format("concentration on {}: {}", what, save_text(*result.save)));
      case effect_ends: return say(Tone::plain, *event.token, what + " ends");
      case casting_ends: return say(Tone::plain, feature_text(event.feature, event.by) + " ends.");
      case enters:
        return say(Tone::plain, *event.token, "is now in " + feature_text(event.feature, event.by));
      case leaves:
        return say(Tone::plain, *event.token, "is now out of " + feature_text(event.feature, event.by));
      case recharge:
        return say(Tone::plain, *event.token,
                   fmt::format("{} {} on a {}", what,
                               result.gained_effect ? "recharges" : "does not recharge", event.amount));
      case uses_back: return say(Tone::plain, *event.token, "regains " + what);
    }
  }

  const Played& played_;
  const Outcome& outcome_;
  std::vector<LogLine> lines_;
};

}  // namespace

std::vector<LogLine> narrate(const Played& played, const Encounter& after) {
  return LogWriter{played, after}.run();
}

}  // namespace areacast
