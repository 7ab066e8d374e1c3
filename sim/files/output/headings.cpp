#include "sim/files/output/headings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/files/definitions/read_values.hpp"
#include "sim/files/output/log.hpp"

namespace areacast {
namespace {

struct Headings : LogNames {
  using LogNames::LogNames;

  std::string heading(const step::Use& use) const {
    return use.by ? fmt::format("{} uses {}", name(*use.by), aim_text(use)) : "The GM uses " + aim_text(use);
  }
  std::string heading(const step::Preview& step) const {
    return fmt::format("Preview of {}{}", aim_text(step.use),
                       step.use.by ? ", by " + name(*step.use.by) : "");
  }
  std::string heading(const step::Sight& step) const {
    return fmt::format("From {} to {}", name(step.from), name(step.to));
  }
  std::string heading(const step::Show& step) const { return name(step.token); }
  std::string heading(const step::Place& step) const {
    return fmt::format("{} is put at {}", name(step.token), place_text(step));
  }
  std::string heading(const step::Move& step) const {
    return fmt::format("{} moves to {}", name(step.to.token), place_text(step.to));
  }
  std::string heading(const step::SetOpen& step) const {
    return fmt::format("{} {}", spoken(step.obstruction), step.open ? "opens" : "closes");
  }
  std::string heading(const step::Wait& step) const { return "Time passes: " + time_text(step.time); }
  std::string heading(const step::TakeRest& step) const {
    return step.length == Rest::long_rest ? "A long rest" : "A short rest";
  }
  std::string heading(const step::Set& step) const {
    return fmt::format("{} changes: {}", name(step.token), spoken(joined(step.keys)));
  }
  std::string heading(const step::Add& step) const {
    Phrases names;
    for (const Token& token : step.tokens) names.push_back(token.name());
    return fmt::format("{} {}", joined(names), names.size() == 1 ? "arrives" : "arrive");
  }
  std::string heading(const step::Remove& step) const { return name(step.token) + " leaves the map"; }
  std::string heading(const step::DamageOrHeal& step) const {
    return name(step.token) + (step.heal ? " is healed" : " is hurt");
  }
  std::string heading(const step::End& step) const {
    return "Ending " + feature_text(step.which.feature, step.which.by);
  }
  std::string heading(const step::Prefer& step) const {
    return fmt::format("On {}, {} is preferred", name(*step.which.token),
                       feature_text(step.which.feature, step.which.by));
  }
  std::string heading(const step::Shift& step) const {
    return feature_text(step.which.feature, step.which.by) +
           (step.at ? " moves to " + place_text(*step.at) : " turns");
  }
  std::string heading(const step::Trigger& step) const { return "Trigger: " + spoken(step.cue.text()); }
  std::string heading(const step::Initiative& step) const {
    return step.over ? "The fight ends" : "Initiative";
  }
  std::string heading(const step::Next& /*step*/) const { return "Next turn"; }
  std::string heading(const step::Draw& step) const {
    if (step.obstruction.solid) return "A solid is added";
    return fmt::format("A {} is added", kind_word(step.obstruction.kind));
  }
  std::string heading(const step::Erase& step) const { return spoken(step.obstruction) + " is taken away"; }
  std::string heading(const step::ChangeRules& /*step*/) const { return "The rules change"; }
};

}  // namespace

std::string joined(const Phrases& phrases, std::string_view with) {
  return fmt::format("{}", fmt::join(phrases, with));
}

std::string LogNames::heading_of(const Step& step) const {
  return std::visit([&](const auto& what) { return Headings{after_}.heading(what); }, step.kind);
}

std::string LogNames::place_text(const Where& where) const {
  if (const auto* token = std::get_if<TokenId>(&where)) return name(*token);
  if (const auto* spot = std::get_if<Plan>(&where)) return spot_text(*spot, *after_.map);
  const auto& point = std::get<Point>(where);
  return fmt::format("{}, {} up", spot_text(plan(point), *after_.map), scale_.text({point.z()}));
}

std::string LogNames::place_text(const step::Place& place) const {
  const auto* cell = place.at ? std::get_if<Cell>(&*place.at) : nullptr;
  Phrases parts;
  if (place.at)
    parts.push_back(cell != nullptr ? cell_name(*cell) : spot_text(std::get<Plan>(*place.at), *after_.map));
  if (place.elevation) parts.push_back(scale_.text({*place.elevation}) + " up");
  return joined(parts);
}

std::string LogNames::title(const Feature& feature) const {
  if (!feature.title.empty()) return feature.title;
  return feature.area ? "a " + area_text(*feature.area, scale_) : "an effect";
}

std::string LogNames::feature_text(const FeatureRef& feature, std::optional<TokenId> by) const {
  const std::string what = feature ? title(*feature) : "effects";
  return by ? fmt::format("{}'s {}", name(*by), what) : what;
}

std::string LogNames::aim_text(const step::Use& use) const {
  std::string text = title(*use.feature);
  if (use.level) text += fmt::format(" (level {})", *use.level);
  if (!use.maneuvers.empty()) text += " with " + use.maneuvers.front()->title;
  return text + pose_text(use);
}

std::string LogNames::pose_text(const step::Use& use) const {
  std::string text;
  if (use.at) text += " at " + place_text(*use.at);
  for (const Where& at : use.also_at) text += (&at == &use.also_at.back() ? " and " : ", ") + place_text(at);
  if (!use.path.empty())
    text += (use.at ? "" : " from " + place_text(use.path.front())) + " to " + place_text(use.path.back());
  if (use.toward) text += " toward " + place_text(*use.toward);
  if (use.heading) text += fmt::format(" heading {}\u00B0", *use.heading);
  Phrases targets;
  for (const TokenId token : use.targets) targets.push_back(name(token));
  return targets.empty() ? text : text + " on " + joined(targets);
}

}  // namespace areacast
