#include "sim/rules/queries/targeting.hpp"

#include <algorithm>

#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"
#include "geometry/sight.hpp"
#include "sim/rules/queries/perception.hpp"
#include "sim/rules/queries/place_area.hpp"

namespace areacast {
namespace {

bool is_willing(const Encounter& encounter, const step::Use& use, TokenId token) {
  if (std::ranges::contains(use.willing, token)) return true;
  if (const std::optional<bool> stated = encounter[token].character->willing) return *stated;
  return use.by && attitude(encounter, *use.by, token) == Attitude::friendly;
}

bool is_in_aura(const Encounter& encounter, Word name, std::optional<TokenId> user, TokenId token) {
  return std::ranges::any_of(encounter.zones, [&](const Zone& zone) {
    if (zone.casting->feature().aura_name != name || zone.dormant || !zone.area) return false;
    if (user && zone.area->source != user) return false;
    return zone.area->exposure(token, *encounter[token].body).value_or(Cover::total) != Cover::total;
  });
}

/// Why the target rule excludes this token: its kind, attitude or consent, or an aura that it is not in.
std::optional<Reason> why_ineligible(const Encounter& encounter, const step::Use& use, const TargetRule& rule,
                                     std::optional<TokenId> source, TokenId token) {
  const Character& character = *encounter[token].character;
  const bool names_attitude = !rule.attitudes.empty();
  if (rule.kind && character.kind != rule.kind) return Reason::wrong_kind;
  if (names_attitude && character.kind != TokenKind::creature) return Reason::wrong_kind;
  if (!rule.tags.empty() && !holds_any(character.tags, rule.tags)) return Reason::wrong_kind;

  const std::optional<TokenId> user = use.by ? use.by : source;
  if (token == use.by || token == source) {
    if (!rule.self.value_or(!names_attitude)) return Reason::wrong_attitude;
  } else if (names_attitude && user &&
             !std::ranges::contains(rule.attitudes, attitude(encounter, *user, token))) {
    return Reason::wrong_attitude;
  }
  if (rule.willing && is_willing(encounter, use, token) != *rule.willing) return Reason::wrong_consent;
  if (!rule.aura.empty() && !is_in_aura(encounter, rule.aura, use.by, token)) return Reason::out_of_range;
  return std::nullopt;
}

std::optional<Reason> why_unperceived(const Encounter& encounter, const TargetRule& rule, TokenId user,
                                      TokenId token) {
  if (rule.needs_sight && !sees(encounter, user, token)) return Reason::not_seen;
  if (rule.needs_hearing && !hears(encounter, token, user)) return Reason::not_heard;
  return std::nullopt;
}

std::optional<Refusal> check_count(std::size_t count, std::optional<Amount> most, const step::Use& use) {
  if (use.force || !most || static_cast<Amount>(count) <= *most) return std::nullopt;
  return Refusal{.reason = Reason::too_many_targets, .detail = std::to_string(*most)};
}

std::optional<Refusal> check_named(const Encounter& encounter, const step::Use& use, const Feature& feature,
                                   const Result& target) {
  const auto no = [&](Reason reason) { return Refusal{reason, target.token}; };
  if (const auto reason = why_ineligible(encounter, use, feature.target, std::nullopt, target.token))
    return no(*reason);
  if (!use.by) return std::nullopt;
  if (const std::optional<Length> range = range_of(encounter, feature, use.by);
      range && target.token != use.by) {
    const Length away = distance(encounter, *use.by, target.token);
    if (away > *range || feature.range.kind == Range::Kind::self) {
      return Refusal{.reason = Reason::out_of_range, .token = target.token, .distance = away, .limit = range};
    }
  }
  if (target.cover == Cover::total) return no(Reason::no_clear_path);
  if (const auto reason = why_unperceived(encounter, feature.target, *use.by, target.token))
    return no(*reason);
  if (!detects(encounter, *use.by, target.token)) return no(Reason::undetected);
  return std::nullopt;
}

/// Those named, or else the ones that the step plainly means.
std::vector<TokenId> implied_targets(const Encounter& encounter, const step::Use& use,
                                     const Feature& feature) {
  if (!use.targets.empty()) return use.targets;
  if (const TokenId* token = use.at ? std::get_if<TokenId>(&*use.at) : nullptr) return {*token};
  if (!feature.target.aura.empty()) {
    std::vector<TokenId> inside = encounter.present();
    std::erase_if(inside,
                  [&](TokenId token) { return !area_takes(encounter, use, feature, std::nullopt, token); });
    return inside;
  }
  const bool gives = feature.heal || feature.temp_hp || feature.duration || !feature.removes.empty();
  const bool for_self = feature.range.kind == Range::Kind::self || (gives && !feature.is_harmful());
  if (use.by && for_self && !feature.wall) return {*use.by};
  return {};
}

std::optional<Refusal> find_named(const Encounter& encounter, const step::Use& use, Outcome& outcome) {
  const Feature& feature = outcome.casting->feature();
  const std::vector<TokenId> targets = implied_targets(encounter, use, feature);
  std::optional<Refusal> first = check_count(targets.size(), most_targets(*outcome.casting), use);
  for (const TokenId token : targets) {
    Result& result = outcome.results.emplace_back(Result{token});
    if (use.by && token != use.by) {
      result.cover = cover_between(encounter.board, *encounter[*use.by].body, *encounter[token].body);
    }
    if (use.force) continue;
    for (const Casting* casting : {outcome.casting.get(), outcome.maneuver.get()}) {
      // A maneuver from self is about its user, and asks nothing of the target.
      if (casting == nullptr ||
          (casting == outcome.maneuver.get() && casting->feature().range.kind == Range::Kind::self))
        continue;
      std::optional<Refusal> refusal = check_named(encounter, use, casting->feature(), result);
      if (!refusal || (first && first->reason <= refusal->reason)) continue;
      first = std::move(refusal);
      first->feature = casting->owned.feature();
    }
  }
  return first;
}

std::optional<Refusal> find_in_area(const Encounter& encounter, const step::Use& use, Outcome& outcome) {
  const Casting& casting = *outcome.casting;
  const Feature& feature = casting.feature();
  const std::optional<Amount> most = most_targets(casting);
  if (auto refusal = check_count(use.targets.size(), most, use)) return refusal;
  if (feature.spares) {
    if (auto refusal = check_count(use.spare.size(), feature.spares->average(casting.stats()), use))
      return refusal;
  }
  auto placed = place_area(encounter, use, casting);
  if (!placed) return std::move(placed.error());
  const PlacedArea& area = outcome.area.emplace(std::move(*placed));

  for (const TokenId id : tokens_near(encounter, area)) {
    const std::optional<Cover> cover = area.exposure(id, *encounter[id].body);
    if (!cover) continue;
    if (cover == Cover::total) {
      if (!why_ineligible(encounter, use, feature.target, area.source, id)) outcome.shielded.push_back(id);
    } else if (area_takes(encounter, use, feature, area.source, id)) {
      Result& result = outcome.results.emplace_back(Result{id, *cover});
      if (!feature.sub_areas.empty())
        result.sub_area = foremost(feature, area.sub_areas_holding(id, *encounter[id].body));
    } else if (std::ranges::contains(use.spare, id)) {
      outcome.spared.push_back(id);
    }
  }
  if (most && use.targets.empty() && static_cast<Amount>(outcome.results.size()) > *most) {
    std::ranges::stable_sort(outcome.results, {}, [&](const Result& result) {
      return measure(encounter[result.token].body->box, area.area().origin, Diagonals::euclidean);
    });
    outcome.results.resize(*most);
  }
  return std::nullopt;
}

std::optional<Refusal> check_wall(const Encounter& encounter, const step::Use& use, const Feature& feature) {
  if (use.force) return std::nullopt;
  if (const Length length = length_along(use.path); length > feature.wall->length) {
    return Refusal{.reason = Reason::too_long, .distance = length, .limit = feature.wall->length};
  }
  if (!use.by) return std::nullopt;
  const Body& user = *encounter[*use.by].body;
  const Point start = point_of(encounter, use.path.front(), use.by);
  const Length away = measure(user.box, start, encounter.rules->measures.ruler());
  if (const auto range = range_of(encounter, feature, use.by); range && away > *range) {
    return Refusal{.reason = Reason::out_of_range, .distance = away, .limit = range};
  }
  const auto reaches = [&](const Point& eye) { return is_clear(encounter.board, eye, start); };
  if (std::ranges::none_of(user.outline, reaches)) return Refusal{Reason::no_clear_path};
  return std::nullopt;
}

}  // namespace

std::optional<Amount> most_targets(const Casting& casting) {
  const Feature& feature = casting.feature();
  if (!feature.target.count) return std::nullopt;
  return *feature.target.count + feature.upcast.targets * casting.levels_up;
}

Coord usual_floor(const BattleMap& map) {
  return map.shown_storey ? map.storeys[*map.shown_storey].bottom : 0;
}

Point point_of(const Encounter& encounter, const Where& where, std::optional<TokenId> user) {
  if (const auto* point = std::get_if<Point>(&where)) return *point;
  if (const auto* token = std::get_if<TokenId>(&where)) return encounter[*token].body->anchor;
  return with_height(encounter.board, std::get<Plan>(where),
                     user ? encounter[*user].body->anchor.z() : usual_floor(*encounter.map) + half_cell);
}

std::optional<Length> range_of(const Encounter& encounter, const Feature& feature,
                               std::optional<TokenId> user) {
  if (feature.range.kind == Range::Kind::unlimited || !user) return std::nullopt;
  return feature.range.kind == Range::Kind::reach ? encounter[*user].character->reach : feature.range.length;
}

std::vector<TokenId> tokens_near(const Encounter& encounter, const PlacedArea& area) {
  std::vector<TokenId> near = encounter.present_in(plan(area.area().centre_bounds()));
  if (area.source && encounter[*area.source].present && !std::ranges::binary_search(near, *area.source))
    near.insert(std::ranges::lower_bound(near, *area.source), *area.source);
  return near;
}

bool area_takes(const Encounter& encounter, const step::Use& use, const Feature& feature,
                std::optional<TokenId> source, TokenId token) {
  if (std::ranges::contains(use.spare, token)) return false;
  if (!use.targets.empty() && !std::ranges::contains(use.targets, token)) return false;
  if (use.force && !use.targets.empty()) return true;
  if (why_ineligible(encounter, use, feature.target, source, token)) return false;
  return !use.by || !why_unperceived(encounter, feature.target, *use.by, token);
}

std::optional<Refusal> find_targets(const Encounter& encounter, const step::Use& use, Outcome& outcome) {
  const Feature& feature = outcome.casting->feature();
  if (feature.wall && !use.path.empty()) {
    if (auto refusal = check_wall(encounter, use, feature)) return refusal;
  }
  return feature.area ? find_in_area(encounter, use, outcome) : find_named(encounter, use, outcome);
}

}  // namespace areacast
