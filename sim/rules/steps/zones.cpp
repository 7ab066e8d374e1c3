#include "sim/rules/steps/zones.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <utility>

#include "geometry/board/space.hpp"
#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/place_area.hpp"
#include "sim/rules/queries/targeting.hpp"
#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/movement.hpp"
#include "sim/rules/steps/triggers.hpp"
#include "sim/rules/steps/walls.hpp"

namespace areacast::steps {
namespace {

// A zone's strike may end any zone, so loops hold zones by id and look each up again.
using ZoneIds = boost::container::small_vector<CastingId, 8>;

template <class Wanted>
ZoneIds zone_ids(const Encounter& encounter, Wanted wanted) {
  ZoneIds ids;
  for (const Zone& zone : encounter.zones) {
    if (zone.area && wanted(zone)) ids.push_back(zone.id);
  }
  return ids;
}

void sort_unique(auto& ids) {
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

/// Gives an indexed zone a new area, and tells the index if the source changes.
void replace_area(Encounter& encounter, Zone& zone, PlacedArea area) {
  encounter.index.change_source(zone.id, zone.area->source, area.source);
  set_area(zone, std::make_shared<const PlacedArea>(std::move(area)));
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

/// Notes which sub-areas hold the token. Returns whether it entered one that strikes on entry.
bool enters_sub_area(const Encounter& encounter, Zone& zone, TokenId token, bool inside) {
  const std::shared_ptr<const Body>& body = encounter[token].body;
  const auto describe = [&](auto& key) { key(zone.area, body, token); };
  const auto holding = [&] { return zone.area->sub_areas_holding(token, *body); };
  const SubAreaSet now = inside ? *recall(encounter.memo, describe, holding) : SubAreaSet{};
  if (now == zone.sub_areas.get(token).value_or(SubAreaSet{})) return false;
  const SubAreaSet entered = now & ~std::exchange(zone.sub_areas[token], now);
  const Feature& feature = zone.casting->feature();
  return striking(feature, entered, AreaTrigger::enter) || striking(feature, entered, AreaTrigger::walk_in);
}

/// Notes whether the token is in the zone, and adds or removes the zone's effect. Returns whether it entered.
bool update_membership(const StepContext& context, CastingId id, TokenId token, bool quietly = false) {
  Zone* zone = context.encounter.zone_of(id);
  if (zone == nullptr) return false;
  const bool inside = affects(context.encounter, *zone, token);
  const bool entered = zone->casting->sub_areas.empty()
                           ? inside && !is_inside(*zone, token)
                           : enters_sub_area(context.encounter, *zone, token, inside);
  if (inside == is_inside(*zone, token)) return entered;
  if (inside) {
    zone->inside.insert(std::ranges::lower_bound(zone->inside, token), token);
    context.encounter.index.add_member(id, token);
  } else {
    std::erase(zone->inside, token);
    context.encounter.index.remove_member(id, token);
  }

  const CastingRef casting = zone->casting;
  const Feature& feature = casting->feature();
  if (!feature.save) {
    if (!quietly && !feature.traits.empty())
      context.note(inside ? Event::Kind::enters : Event::Kind::leaves, token, *casting);
    if (inside) add_effect(context, token, {.casting = casting, .while_inside = true});
    if (!inside) remove_effect(context, token, id);
  } else if (!inside && feature.duration &&
             std::ranges::contains(feature.duration->endings, EndTrigger::leaves)) {
    if (remove_effect(context, token, id)) context.note(Event::Kind::effect_ends, token, *casting);
  }
  return entered;
}

/// An aura is placed on its source, and anything else where it was asked for.
step::Use current_placement(const Zone& zone) {
  if (!zone.follows) return *zone.use;
  return {.at = *zone.area->source, .include_origin = zone.use->include_origin};
}

/// Places a zone's area again if its source has moved or the board has changed. Returns whether it did.
bool update_area(const Encounter& encounter, Zone& zone) {
  const bool moved = zone.follows && zone.follows != encounter[*zone.area->source].body;
  if (!std::exchange(zone.stale, false) && !moved) return false;
  if (zone.follows) zone.follows = encounter[*zone.area->source].body;
  const auto describe = [&](auto& key) {
    key(encounter.board.revision(), encounter.rules, zone.casting, zone.follows);
    if (!zone.follows) key(zone.area);
  };
  const auto make = [&]() -> std::shared_ptr<const PlacedArea> {
    if (zone.follows) {
      auto area = place_area(encounter, current_placement(zone), *zone.casting);
      return area ? std::make_shared<const PlacedArea>(std::move(*area)) : nullptr;
    }
    auto area = std::make_shared<PlacedArea>(*zone.area);
    area->adopt(encounter.board, zone.casting->feature().spreads);
    return area;
  };
  if (const auto area = recall(encounter.memo, describe, make, 2 * sizeof(PlacedArea)); *area)
    set_area(zone, *area);
  return true;
}

/// Updates who is in each zone, and strikes those who entered. A zone that has not moved checks just `only`,
/// if given.
void refresh(const StepContext& context, const ZoneIds& ids, std::optional<TokenId> only) {
  Encounter& encounter = context.encounter;
  boost::container::small_vector<std::pair<TokenId, CastingId>, 8> entries;
  for (const CastingId id : ids) {
    Zone* zone = encounter.zone_of(id);
    if (zone == nullptr) continue;
    if (!update_area(encounter, *zone) && only) {
      if (update_membership(context, id, *only)) entries.emplace_back(*only, id);
      continue;
    }
    std::vector<TokenId> tokens = tokens_near(encounter, *zone->area);
    tokens.insert(tokens.end(), zone->inside.begin(), zone->inside.end());
    sort_unique(tokens);
    for (const TokenId token : tokens) {
      if (update_membership(context, id, token)) entries.emplace_back(token, id);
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
    fire_trigger(context, entered, token, AreaTrigger::enter);
    if (token == only) fire_trigger(context, std::move(entered), token, AreaTrigger::walk_in);
  }
}

void refresh_aura_names(const StepContext& context, std::optional<TokenId> source) {
  if (!source) return;
  std::vector<Word> names;
  for (const CastingId id : context.encounter.index.zones_from(*source)) {
    const Word name = context.encounter.zone_of(id)->casting->feature().aura_name;
    if (!name.empty()) names.push_back(name);
  }
  if (std::exchange(context[*source].auras, names) != names) refresh_profile(context, *source);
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
std::string why_not_shiftable(const Encounter& encounter, const step::Lasting& which) {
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

void add_zone(const StepContext& context, const CastingRef& casting,
              const std::shared_ptr<const step::Use>& use, const std::shared_ptr<const PlacedArea>& area) {
  Encounter& encounter = context.encounter;
  const Feature& feature = casting->feature();
  const CastingId id = casting->id;
  Zone zone{.casting = casting, .use = use, .dormant = is_dormant(encounter, *casting), .id = id};
  for (const AreaTrigger trigger : {AreaTrigger::enter, AreaTrigger::walk_in, AreaTrigger::move})
    zone.hazard = zone.hazard || ever_strikes(feature, trigger);
  if (area) {
    set_area(zone, area);
    if (feature.is_aura() && !(feature.duration && feature.duration->one_turn))
      zone.follows = encounter[*area->source].body;
    // Ending an earlier concentration for this casting may have removed a conjured wall.
    zone.stale = area->board.revision() != encounter.board.revision();
    update_area(encounter, zone);
  }
  if (feature.wall) {
    zone.wall = raise_wall(encounter, feature, use);
    encounter.wall_names.mark_conjured();
  }
  encounter.index.add_zone(zone);
  encounter.zones.push_back(std::move(zone));
  if (area) {
    refresh_aura_names(context, area->source);
    for (const Result& first : context.outcome.results) update_membership(context, id, first.token, true);
    for (const TokenId token : tokens_near(encounter, *area)) update_membership(context, id, token, true);
  }
  if (feature.wall) board_changed(context, use->path);
}

bool remove_zone(const StepContext& context, CastingId casting) {
  Encounter& encounter = context.encounter;
  Zone* found = encounter.zone_of(casting);
  if (found == nullptr) return false;
  const Zone zone = std::move(*found);
  encounter.zones.erase(encounter.zones.begin() + (found - encounter.zones.data()));
  encounter.index.remove_zone(zone);
  if (zone.area) refresh_aura_names(context, zone.area->source);
  if (zone.wall) {
    remove_from_board(encounter, *zone.wall);
    board_changed(context, zone.use->path);
  }
  return true;
}

void refresh_zones(const StepContext& context) {
  refresh(context, zone_ids(context.encounter, [](const Zone&) { return true; }), std::nullopt);
}

void refresh_zones_in(const StepContext& context, const Rect& rect) {
  const ZoneIds ids = zone_ids(context.encounter, [&](const Zone& zone) { return zone.bounds.meets(rect); });
  for (const CastingId id : ids) context.encounter.zone_of(id)->stale = true;
  refresh(context, ids, std::nullopt);
}

void refresh_zones_for(const StepContext& context, TokenId token) {
  const Encounter& encounter = context.encounter;
  const Rect box = plan(encounter[token].body->box);
  ZoneIds ids = zone_ids(encounter, [&](const Zone& zone) { return zone.bounds.meets(box); });
  for (const CastingId id : encounter.index.zones_holding(token)) ids.push_back(id);
  for (const CastingId id : encounter.index.zones_from(token)) ids.push_back(id);
  sort_unique(ids);
  if (!ids.empty()) refresh(context, ids, token);
}

void remeasure_zones(const StepContext& context) {
  for (Zone& zone : context.encounter.zones) {
    if (!zone.area) continue;
    step::Use use = current_placement(zone);
    use.force = true;
    auto area = place_area(context.encounter, use, *zone.casting);
    if (area && area->area().origin == zone.area->area().origin)
      replace_area(context.encounter, zone, std::move(*area));
  }
  refresh_zones(context);
}

void recheck_zones(const StepContext& context) {
  Encounter& encounter = context.encounter;
  const Index& index = encounter.index;
  // One zone's change may affect the source of another. The passes are limited, as two zones may undo each
  // other.
  constexpr int most_passes = 8;
  bool looks_again = !index.zones_to_recheck().empty() || !encounter.dirty_users.empty();
  for (int pass = 0; looks_again && pass < most_passes; ++pass) {
    ZoneIds to_refresh{index.zones_to_recheck().begin(), index.zones_to_recheck().end()};
    sort_unique(encounter.dirty_users);
    for (const TokenId user : encounter.dirty_users) {
      for (const CastingId id : index.depending_on(user)) {
        Zone* zone = encounter.zone_of(id);
        if (zone == nullptr) continue;
        const bool dormant = is_dormant(encounter, *zone->casting);
        if (std::exchange(zone->dormant, dormant) != dormant && zone->area) to_refresh.push_back(id);
      }
    }
    encounter.dirty_users.clear();
    sort_unique(to_refresh);
    refresh(context, to_refresh, std::nullopt);
    looks_again = !encounter.dirty_users.empty();
  }
}

void exempt_from_zone(const StepContext& context, CastingId casting, TokenId token) {
  Zone* zone = context.encounter.zone_of(casting);
  if (zone == nullptr) return;
  auto use = std::make_shared<step::Use>(*zone->use);
  use->spare.push_back(token);
  zone->use = std::move(use);
  update_membership(context, casting, token, true);
}

void perform(const StepContext& context, const step::Shift& step) {
  Encounter& encounter = context.encounter;
  const ZoneIds ids = zone_ids(encounter, [&](const Zone& zone) {
    return !zone.follows && !zone.wall && matches(step.which, *zone.casting);
  });
  if (ids.empty())
    return context.refuse(
        {Reason::no_such_effect, std::nullopt, step.which.feature, why_not_shiftable(encounter, step.which)});
  Zone& zone = *encounter.zone_of(ids.back());
  const Feature& feature = zone.casting->feature();

  step::Use use = *zone.use;
  if (step.at) use.at = step.at;
  if (step.toward || step.heading) std::tie(use.toward, use.heading) = std::tie(step.toward, step.heading);
  use.force = step.force || feature.moves;  // `moves` limits the shift, in place of the range
  auto placed = place_area(encounter, use, *zone.casting);
  if (!placed) return context.refuse(std::move(placed.error()));
  PlacedArea& area = *placed;
  const Length moved = measure(raised(plan(area.area().origin) - plan(zone.area->area().origin), 0),
                               encounter.rules->measures.ruler());
  if (!step.force && feature.moves && moved > *feature.moves) {
    return context.refuse({.reason = Reason::out_of_range, .distance = moved, .limit = feature.moves});
  }
  use.force = zone.use->force;
  zone.use = std::make_shared<const step::Use>(std::move(use));
  replace_area(encounter, zone, area);
  context.outcome.casting = zone.casting;
  context.outcome.area = std::move(area);
  refresh(context, {ids.back()}, std::nullopt);
}

}  // namespace areacast::steps
