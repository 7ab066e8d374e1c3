#include "sim/rules/zones.hpp"

#include <boost/container/small_vector.hpp>
#include <utility>

#include "geometry/space.hpp"
#include "sim/rules/casting.hpp"
#include "sim/rules/effects.hpp"
#include "sim/rules/lasting.hpp"
#include "sim/rules/movement.hpp"
#include "sim/rules/occasions.hpp"
#include "sim/rules/targeting.hpp"
#include "sim/rules/walls.hpp"

namespace areacast {
namespace {

// What a zone does may end any zone, so they are held by id and looked up afresh.
using ZoneIds = boost::container::small_vector<CastingId, 8>;

template <class Wanted>
ZoneIds zone_ids(const Encounter& encounter, Wanted wanted) {
  ZoneIds ids;
  for (const Zone& zone : encounter.zones) {
    if (zone.area && wanted(zone)) ids.push_back(zone.id);
  }
  return ids;
}

void put_in_order(auto& ids) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

void set_area(Zone& zone, std::shared_ptr<const PlacedArea> placed) {
  const Area& area = placed->area();
  Rect bounds = plan(area.centre_bounds());
  const Coord detour = zone.casting->feature().spreads ? placed->spec.reach().steps : 0;
  for (const Point& start : area.starts) bounds = bounds.joined(Rect::around(plan(start), detour));
  if (area.source) bounds = bounds.joined(plan(*area.source));
  zone.bounds = bounds.grown(cell_steps);
  zone.area = std::move(placed);
}

bool is_inside(const Zone& zone, TokenId token) { return std::ranges::binary_search(zone.inside, token); }

bool affects(const Encounter& encounter, const Zone& zone, TokenId id) {
  const Token& token = encounter[id];
  const std::optional<Amount> most = most_targets(*zone.casting);
  const bool has_room = !most || zone.use->force || std::ssize(zone.inside) < *most || is_inside(zone, id);
  return token.present && !zone.dormant && has_room &&
         exposure_in(encounter, zone, id).value_or(Cover::total) != Cover::total &&
         area_takes(encounter, *zone.use, zone.casting->feature(), zone.area->source, id);
}

/// Notes which sections hold the token. Says whether it came into one that strikes those who do.
bool enters_section(const Encounter& encounter, Zone& zone, TokenId token, bool inside) {
  const std::shared_ptr<const Body>& body = encounter[token].body;
  const auto describe = [&](auto& key) { key(zone.area, body, token); };
  const auto holding = [&] { return zone.area->sections_holding(token, *body); };
  const SectionSet now = inside ? *recall(encounter.memo, describe, holding) : SectionSet{};
  if (now == zone.sections.get(token).value_or(SectionSet{})) return false;
  const SectionSet entered = now & ~std::exchange(zone.sections[token], now);
  const Feature& feature = zone.casting->feature();
  return striking(feature, entered, Occasion::enter) || striking(feature, entered, Occasion::walk_in);
}

/// Notes whether the token is in the zone, and gives or takes what holds inside. Says whether it came in.
bool admit(const Action& action, CastingId id, TokenId token, bool quietly = false) {
  Zone* zone = action.encounter.zone_of(id);
  if (zone == nullptr) return false;
  const bool inside = affects(action.encounter, *zone, token);
  const bool entered = zone->casting->sections.empty()
                           ? inside && !is_inside(*zone, token)
                           : enters_section(action.encounter, *zone, token, inside);
  if (inside == is_inside(*zone, token)) return entered;
  if (inside) {
    zone->inside.insert(std::ranges::lower_bound(zone->inside, token), token);
    action.encounter.index.members.add(token, id);
  } else {
    std::erase(zone->inside, token);
    action.encounter.index.members.erase(token, id);
  }

  const CastingRef casting = zone->casting;
  const Feature& feature = casting->feature();
  if (!feature.save) {
    if (!quietly && !feature.influence.empty())
      action.note(inside ? Event::Kind::enters : Event::Kind::leaves, token, *casting);
    if (inside) give_effect(action, token, {.casting = casting, .while_inside = true});
    if (!inside) take_effect(action, token, id);
  } else if (!inside && feature.duration && holds(feature.duration->endings, Ending::leaves)) {
    if (take_effect(action, token, id)) action.note(Event::Kind::effect_ends, token, *casting);
  }
  return entered;
}

/// An aura is placed on its source, and anything else where it was asked for.
step::Use use_now(const Zone& zone) {
  if (!zone.follows) return *zone.use;
  return {.at = *zone.area->source, .include_origin = zone.use->include_origin};
}

/// Brings a zone's area to its source and to the board. Says whether it had to.
bool catch_up(const Encounter& encounter, Zone& zone) {
  const bool moved = zone.follows && zone.follows != encounter[*zone.area->source].body;
  if (!std::exchange(zone.stale, false) && !moved) return false;
  if (zone.follows) zone.follows = encounter[*zone.area->source].body;
  const auto describe = [&](auto& key) {
    key(encounter.board.revision(), encounter.rules, zone.casting, zone.follows);
    if (!zone.follows) key(zone.area);
  };
  const auto make = [&]() -> std::shared_ptr<const PlacedArea> {
    if (zone.follows) {
      auto placed = place_area(encounter, use_now(zone), *zone.casting);
      auto* area = std::get_if<PlacedArea>(&placed);
      return area != nullptr ? std::make_shared<const PlacedArea>(std::move(*area)) : nullptr;
    }
    auto area = std::make_shared<PlacedArea>(*zone.area);
    area->adopt(encounter.board, zone.casting->feature().spreads);
    return area;
  };
  if (const auto area = recall(encounter.memo, describe, make, 2 * sizeof(PlacedArea)); *area)
    set_area(zone, *area);
  return true;
}

/// Looks at every token that is in or near each zone, or at `only` in those that have not moved.
void refresh(const Action& action, const ZoneIds& ids, std::optional<TokenId> only) {
  Encounter& encounter = action.encounter;
  boost::container::small_vector<std::pair<TokenId, CastingId>, 8> entries;
  for (const CastingId id : ids) {
    Zone* zone = encounter.zone_of(id);
    if (zone == nullptr) continue;
    if (!catch_up(encounter, *zone) && only) {
      if (admit(action, id, *only)) entries.emplace_back(*only, id);
      continue;
    }
    std::vector<TokenId> tokens = tokens_near(encounter, *zone->area);
    tokens.insert(tokens.end(), zone->inside.begin(), zone->inside.end());
    put_in_order(tokens);
    for (const TokenId token : tokens) {
      if (admit(action, id, token)) entries.emplace_back(token, id);
    }
  }
  std::ranges::sort(entries);
  for (auto entry = entries.begin(); entry != entries.end();) {
    const TokenId token = entry->first;
    Castings entered;
    for (; entry != entries.end() && entry->first == token; ++entry) {
      const Zone* zone = encounter.zone_of(entry->second);
      if (zone != nullptr && zone->hazard) entered.push_back(zone->casting);
    }
    act(action, entered, token, Occasion::enter);
    if (token == only) act(action, std::move(entered), token, Occasion::walk_in);
  }
}

void name_auras(const Action& action, std::optional<TokenId> source) {
  if (!source) return;
  std::vector<Word> names;
  for (const auto& [token, id] : action.encounter.index.sources.of(*source)) {
    const Word name = action.encounter.zone_of(id)->casting->feature().aura_name;
    if (!name.empty()) names.push_back(name);
  }
  if (std::exchange(action[*source].auras, names) != names) reconsider(action, *source);
}

bool is_dormant(const Encounter& encounter, const Casting& casting) {
  if (!casting.feature().always || !casting.by) return false;
  const Token& source = encounter[*casting.by];
  return first_unmet(casting.feature().prerequisites, source, *source.profile) != nullptr ||
         first_unmet(casting.feature().only_while, source, *source.profile) != nullptr;
}

ObstructionId raise_wall(Encounter& encounter, const Feature& feature,
                         const std::shared_ptr<const step::Use>& use) {
  const Coord base = surface_below(encounter.board, point_of(encounter, use->path.front(), use->by));
  const Senses stops = feature.wall->stops;
  return add_to_board(encounter, use.get(),
                      {.points = use->path,
                       .bottom = base,
                       .top = base + feature.wall->height.steps,
                       .kind = stops.has(Sense::sight) ? ObstructionKind::wall : ObstructionKind::window,
                       .stops = stops},
                      {feature.name.empty() ? "conjured_wall" : feature.name.text()});
}

/// Why a zone that is lasting cannot be shifted. Empty if there is none.
std::string why_fixed(const Encounter& encounter, const step::Lasting& which) {
  const auto zone =
      std::ranges::find_if(encounter.zones, [&](const Zone& each) { return matches(which, *each.casting); });
  if (zone == encounter.zones.end()) return "";
  return zone->follows ? "it goes with its source" : "a solid wall stays where it was raised";
}

}  // namespace

std::optional<Cover> exposure_in(const Encounter& encounter, const Zone& zone, TokenId token) {
  const std::shared_ptr<const Body>& body = encounter[token].body;
  const auto describe = [&](auto& key) { key(zone.area, body, token); };
  return *recall(encounter.memo, describe, [&] { return zone.area->exposure(token, *body); });
}

void add_zone(const Action& action, const CastingRef& casting, const std::shared_ptr<const step::Use>& use,
              const std::shared_ptr<const PlacedArea>& area) {
  Encounter& encounter = action.encounter;
  const Feature& feature = casting->feature();
  const CastingId id = casting->id;
  Zone zone{.casting = casting, .use = use, .dormant = is_dormant(encounter, *casting), .id = id};
  for (const Occasion occasion : {Occasion::enter, Occasion::walk_in, Occasion::move})
    zone.hazard = zone.hazard || ever_strikes(feature, occasion);
  if (area) {
    set_area(zone, area);
    if (feature.is_aura() && !(feature.duration && feature.duration->one_turn))
      zone.follows = encounter[*area->source].body;
    // Giving up concentration for this one may have taken a wall down.
    zone.stale = area->board.revision() != encounter.board.revision();
    catch_up(encounter, zone);
    const TargetRule& rule = feature.target;
    if (area->source) encounter.index.sources.add(*area->source, id);
    if (feature.veil != Veil::none) encounter.index.veils.push_back(id);
    if (rule.needs_sight || rule.needs_hearing || !rule.aura.empty() || rule.count)
      encounter.index.restless.push_back(id);
  }
  if (feature.wall) zone.wall = encounter.index.conjured.emplace_back(raise_wall(encounter, feature, use));
  encounter.zones.push_back(std::move(zone));
  keep(encounter, casting);
  if (area) {
    name_auras(action, area->source);
    for (const Result& first : action.outcome.results) admit(action, id, first.token, true);
    for (const TokenId token : tokens_near(encounter, *area)) admit(action, id, token, true);
  }
  if (feature.wall) board_changed(action, use->path);
}

bool remove_zone(const Action& action, CastingId casting) {
  Encounter& encounter = action.encounter;
  Zone* found = encounter.zone_of(casting);
  if (found == nullptr) return false;
  const Zone zone = std::move(*found);
  encounter.zones.erase(encounter.zones.begin() + (found - encounter.zones.data()));
  Index& index = encounter.index;
  for (const TokenId token : zone.inside) index.members.erase(token, casting);
  std::erase(index.veils, casting);
  std::erase(index.restless, casting);
  if (zone.area && zone.area->source) {
    index.sources.erase(*zone.area->source, casting);
    name_auras(action, zone.area->source);
  }
  if (zone.wall) {
    remove_from_board(encounter, *zone.wall);
    board_changed(action, zone.use->path);
  }
  return true;
}

void refresh_zones(const Action& action) {
  refresh(action, zone_ids(action.encounter, [](const Zone&) { return true; }), std::nullopt);
}

void refresh_zones_in(const Action& action, const Rect& rect) {
  const ZoneIds ids = zone_ids(action.encounter, [&](const Zone& zone) { return zone.bounds.meets(rect); });
  for (const CastingId id : ids) action.encounter.zone_of(id)->stale = true;
  refresh(action, ids, std::nullopt);
}

void refresh_zones_for(const Action& action, TokenId token) {
  const Encounter& encounter = action.encounter;
  const Rect box = plan(encounter[token].body->box);
  ZoneIds ids = zone_ids(encounter, [&](const Zone& zone) { return zone.bounds.meets(box); });
  for (const auto* links : {&encounter.index.members, &encounter.index.sources}) {
    for (const auto& [same, id] : links->of(token)) ids.push_back(id);
  }
  put_in_order(ids);
  if (!ids.empty()) refresh(action, ids, token);
}

void remeasure_zones(const Action& action) {
  for (Zone& zone : action.encounter.zones) {
    if (!zone.area) continue;
    step::Use use = use_now(zone);
    use.force = true;
    auto placed = place_area(action.encounter, use, *zone.casting);
    auto* area = std::get_if<PlacedArea>(&placed);
    if (area != nullptr && area->area().origin == zone.area->area().origin)
      set_area(zone, std::make_shared<const PlacedArea>(std::move(*area)));
  }
  refresh_zones(action);
}

void settle_zones(const Action& action) {
  Encounter& encounter = action.encounter;
  Index& index = encounter.index;
  // One zone's change may stir the source of another. Two that undo each other would never be done.
  constexpr int most_passes = 8;
  bool looks_again = !index.restless.empty() || !index.stirred.empty();
  for (int pass = 0; looks_again && pass < most_passes; ++pass) {
    ZoneIds unsettled{index.restless.begin(), index.restless.end()};
    put_in_order(index.stirred);
    for (const TokenId user : index.stirred) {
      for (const auto& [by, id] : index.users.of(user)) {
        Zone* zone = encounter.zone_of(id);
        if (zone == nullptr) continue;
        const bool dormant = is_dormant(encounter, *zone->casting);
        if (std::exchange(zone->dormant, dormant) != dormant && zone->area) unsettled.push_back(id);
      }
    }
    index.stirred.clear();
    put_in_order(unsettled);
    refresh(action, unsettled, std::nullopt);
    looks_again = !index.stirred.empty();
  }
}

void release(const Action& action, CastingId casting, TokenId token) {
  Zone* zone = action.encounter.zone_of(casting);
  if (zone == nullptr) return;
  auto use = std::make_shared<step::Use>(*zone->use);
  use->spare.push_back(token);
  zone->use = std::move(use);
  admit(action, casting, token, true);
}

void perform(const Action& action, const step::Shift& step) {
  Encounter& encounter = action.encounter;
  const ZoneIds ids = zone_ids(encounter, [&](const Zone& zone) {
    return !zone.follows && !zone.wall && matches(step.which, *zone.casting);
  });
  if (ids.empty())
    return action.refuse(
        {Reason::no_such_effect, std::nullopt, step.which.feature, why_fixed(encounter, step.which)});
  Zone& zone = *encounter.zone_of(ids.back());
  const Feature& feature = zone.casting->feature();

  step::Use use = *zone.use;
  if (step.at) use.at = step.at;
  if (step.toward || step.heading) std::tie(use.toward, use.heading) = std::tie(step.toward, step.heading);
  use.force = step.force || feature.moves;  // its own limit takes the place of the range
  auto placed = place_area(encounter, use, *zone.casting);
  if (auto* refusal = std::get_if<Refusal>(&placed)) return action.refuse(std::move(*refusal));
  auto& area = std::get<PlacedArea>(placed);
  const Length moved = measure(raised(plan(area.area().origin) - plan(zone.area->area().origin), 0),
                               encounter.rules->measures.ruler());
  if (!step.force && feature.moves && moved > *feature.moves) {
    return action.refuse({.reason = Reason::out_of_range, .distance = moved, .limit = feature.moves});
  }
  use.force = zone.use->force;
  zone.use = std::make_shared<const step::Use>(std::move(use));
  if (zone.area->source) encounter.index.sources.erase(*zone.area->source, zone.id);
  if (area.source) encounter.index.sources.add(*area.source, zone.id);
  set_area(zone, std::make_shared<const PlacedArea>(area));
  action.outcome.casting = zone.casting;
  action.outcome.area = std::move(area);
  refresh(action, {ids.back()}, std::nullopt);
}

}  // namespace areacast
