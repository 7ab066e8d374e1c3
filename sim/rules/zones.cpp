#include "sim/rules/zones.hpp"

#include <utility>

#include "geometry/space.hpp"
#include "sim/rules/casting.hpp"
#include "sim/rules/effects.hpp"
#include "sim/rules/movement.hpp"
#include "sim/rules/resolve.hpp"
#include "sim/rules/targeting.hpp"

namespace areacast {
namespace {

// What a zone does may end any zone, so they are held by id and looked up afresh.
Zone* find_zone(Encounter& encounter, CastingId id) {
  const auto found =
      std::ranges::lower_bound(encounter.zones, id, {}, [](const Zone& zone) { return zone.casting->id; });
  return found != encounter.zones.end() && found->casting->id == id ? &*found : nullptr;
}

template <class Wanted>
std::vector<CastingId> zone_ids(const Encounter& encounter, Wanted wanted) {
  std::vector<CastingId> ids;
  for (const Zone& zone : encounter.zones) {
    if (zone.area && wanted(zone)) ids.push_back(zone.casting->id);
  }
  return ids;
}

bool is_inside(const Zone& zone, TokenId token) { return std::ranges::binary_search(zone.inside, token); }

bool affects(const Encounter& encounter, const Zone& zone, TokenId id) {
  const Token& token = encounter[id];
  const std::optional<Amount> most = most_targets(*zone.casting);
  const bool has_room = !most || zone.use->force || std::ssize(zone.inside) < *most || is_inside(zone, id);
  return token.present && !zone.dormant && has_room &&
         zone.area->exposure(id, *token.body).value_or(Cover::total) != Cover::total &&
         area_takes(encounter, *zone.use, zone.casting->feature(), zone.area->source, id);
}

/// Notes which sections hold the token. Says whether it came into one that strikes those who do.
bool enters_section(const Encounter& encounter, Zone& zone, TokenId token, bool inside) {
  const SectionSet now = inside ? zone.area->sections_holding(token, *encounter[token].body) : SectionSet{};
  if (now == zone.sections.get(token).value_or(SectionSet{})) return false;
  const SectionSet entered = now & ~std::exchange(zone.sections[token], now);
  const Feature& feature = zone.casting->feature();
  return striking(feature, entered, Occasion::enter) || striking(feature, entered, Occasion::walk_in);
}

/// Notes whether the token is in the zone, and gives or takes what holds inside. Says whether it came in.
bool admit(const Action& action, CastingId id, TokenId token, bool quietly = false) {
  Zone* zone = find_zone(action.encounter, id);
  if (zone == nullptr) return false;
  const bool inside = affects(action.encounter, *zone, token);
  const bool entered = zone->casting->sections.empty()
                           ? inside && !is_inside(*zone, token)
                           : enters_section(action.encounter, *zone, token, inside);
  if (inside == is_inside(*zone, token)) return entered;
  if (inside) {
    zone->inside.insert(std::ranges::lower_bound(zone->inside, token), token);
  } else {
    std::erase(zone->inside, token);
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

void strike_again(const Action& action, const CastingRef& casting, TokenId token) {
  const Zone* zone = find_zone(action.encounter, casting->id);
  const std::shared_ptr<const PlacedArea> area = zone != nullptr ? zone->area : nullptr;
  Result result{token, area ? area->exposure(token, *action[token].body).value_or(Cover::none) : Cover::none};
  action[token].acted_on[casting->feature().name] = action.encounter.turns;
  // The event goes in first, so that the log has the blow before what follows from it.
  const std::size_t event = action.outcome.events.size();
  action.note(Event::Kind::area_acts, token, *casting);
  const Blow blow{action, casting, action.side_dice(token), nullptr, area.get()};
  blow.land(result, blow.judge(result));
  action.outcome.events[event].result = std::move(result);
}

void act(const Action& action, std::vector<CastingRef> castings, TokenId token, Occasion occasion) {
  for (CastingRef& casting : castings) {
    const Zone* zone = casting->sections.empty() ? nullptr : find_zone(action.encounter, casting->id);
    const SectionSet holding =
        zone != nullptr ? zone->sections.get(token).value_or(SectionSet{}) : SectionSet{1};
    const std::optional<SectionId> section = striking(casting->feature(), holding, occasion);
    casting = section ? CastingRef{casting_in(casting, *section)} : nullptr;
  }
  std::erase(castings, nullptr);
  std::ranges::sort(castings, [](const CastingRef& a, const CastingRef& b) { return prevails(*a, *b); });
  std::vector<FeatureName> done;
  for (const CastingRef& casting : castings) {
    const Feature& feature = casting->feature();
    const bool acted =
        occasion != Occasion::move && action[token].acted_on.get(feature.name) == action.encounter.turns;
    const bool over = feature.stays_on_map() && find_zone(action.encounter, casting->id) == nullptr;
    if (acted || over || holds(done, feature.name) || (action[token].is_down() && feature.is_harmful()))
      continue;
    done.push_back(feature.name);
    strike_again(action, casting, token);
  }
}

/// An aura is placed on its source, and anything else where it was asked for.
step::Use use_now(const Zone& zone) {
  if (!zone.follows) return *zone.use;
  return {.at = *zone.area->source, .include_origin = zone.use->include_origin};
}

/// Brings a zone's area to its source and to the board. Says whether it had to.
bool catch_up(const Encounter& encounter, Zone& zone) {
  const bool board_changed = zone.area->board.revision() != encounter.board.revision();
  if (zone.follows && (board_changed || zone.follows != encounter[*zone.area->source].body)) {
    zone.follows = encounter[*zone.area->source].body;
    auto placed = place_area(encounter, use_now(zone), *zone.casting);
    if (auto* area = std::get_if<PlacedArea>(&placed))
      zone.area = std::make_shared<const PlacedArea>(std::move(*area));
    return true;
  }
  if (!board_changed) return false;
  auto area = std::make_shared<PlacedArea>(*zone.area);
  area->adopt(encounter.board, zone.casting->feature().spreads);
  zone.area = std::move(area);
  return true;
}

/// Looks at every token, or at `only` in the zones that have not moved.
void refresh(const Action& action, const std::vector<CastingId>& ids, std::optional<TokenId> only) {
  std::vector<std::pair<TokenId, CastingRef>> entries;
  for (const CastingId id : ids) {
    Zone* zone = find_zone(action.encounter, id);
    if (zone == nullptr) continue;
    const CastingRef casting = zone->casting;
    const bool whole = catch_up(action.encounter, *zone) || !only;
    const std::size_t first = whole ? 0 : static_cast<std::size_t>(*only);
    for (std::size_t index = first; index < (whole ? action.encounter.tokens.size() : first + 1); ++index) {
      if (admit(action, id, static_cast<TokenId>(index)))
        entries.emplace_back(static_cast<TokenId>(index), casting);
    }
  }
  std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.first; });
  for (auto entry = entries.begin(); entry != entries.end();) {
    const TokenId token = entry->first;
    std::vector<CastingRef> entered;
    for (; entry != entries.end() && entry->first == token; ++entry) entered.push_back(entry->second);
    act(action, entered, token, Occasion::enter);
    if (token == only) act(action, std::move(entered), token, Occasion::walk_in);
  }
}

void name_auras(const Action& action, std::optional<TokenId> source) {
  if (!source) return;
  std::vector<Word> names;
  for (const Zone& zone : action.encounter.zones) {
    const Word name = zone.casting->feature().aura_name;
    if (zone.area && zone.area->source == source && !name.empty()) names.push_back(name);
  }
  if (std::exchange(action[*source].auras, names) != names) reconsider(action, *source);
}

bool is_dormant(const Encounter& encounter, const Casting& casting) {
  if (!casting.feature().always || !casting.by) return false;
  const Token& source = encounter[*casting.by];
  return first_unmet(casting.feature().prerequisites, source, *source.profile) != nullptr ||
         first_unmet(casting.feature().only_while, source, *source.profile) != nullptr;
}

}  // namespace

void add_zone(const Action& action, const CastingRef& casting, const step::Use& use, const PlacedArea* area) {
  Encounter& encounter = action.encounter;
  const Feature& feature = casting->feature();
  Zone zone{casting, std::make_shared<const step::Use>(use)};
  if (area != nullptr) zone.area = std::make_shared<const PlacedArea>(*area);
  if (feature.is_aura() && !(feature.duration && feature.duration->one_turn))
    zone.follows = encounter[*area->source].body;
  zone.dormant = is_dormant(encounter, *casting);
  if (feature.wall) {
    const Coord base = surface_below(encounter.board, point_of(encounter, use.path.front(), use.by));
    zone.wall = encounter.board.add(
        {.points = use.path,
         .bottom = base,
         .top = base + feature.wall->height.steps,
         .kind = feature.wall->stops.has(Sense::sight) ? ObstructionKind::wall : ObstructionKind::window,
         .stops = feature.wall->stops});
    encounter.added_labels[*zone.wall] = {feature.name.text()};
  }
  encounter.zones.push_back(std::move(zone));
  if (area != nullptr) {
    name_auras(action, area->source);
    for (const Result& first : action.outcome.results) admit(action, casting->id, first.token, true);
    for (const TokenId token : encounter.present()) admit(action, casting->id, token, true);
  }
  if (feature.wall) board_changed(action, use.path);
}

bool remove_zone(const Action& action, CastingId casting) {
  Encounter& encounter = action.encounter;
  Zone* found = find_zone(encounter, casting);
  if (found == nullptr) return false;
  const Zone zone = std::move(*found);
  encounter.zones.erase(encounter.zones.begin() + (found - encounter.zones.data()));
  if (zone.area) name_auras(action, zone.area->source);
  if (zone.wall) {
    encounter.board.remove(*zone.wall);
    board_changed(action, zone.use->path);
  }
  return true;
}

void raise_auras(const Action& action, TokenId token) {
  Encounter& encounter = action.encounter;
  Outcome unreported;
  const Action quiet{encounter, action.rolls, unreported};
  const auto is_own = [&](const Zone& zone) {
    return zone.casting->feature().always && zone.casting->by == token;
  };
  std::vector<CastingId> stale = zone_ids(encounter, is_own);
  const std::shared_ptr<const Character> character = encounter[token].character;
  for (const Known& known : character->features) {
    if (!known.feature()->always) continue;
    const step::Use use{.feature = known.base, .by = token};
    const CastingRef casting = cast(encounter, use, known.base);
    const auto is_same = [&](CastingId id) {
      const Casting& old = *find_zone(encounter, id)->casting;
      return old.known.feature() == known.feature() && old.dc == casting->dc &&
             std::ranges::equal(old.modifiers, casting->modifiers);
    };
    if (std::erase_if(stale, is_same) > 0) continue;
    ++encounter.castings;
    const auto placed = place_area(encounter, use, *casting);
    if (const auto* area = std::get_if<PlacedArea>(&placed)) add_zone(quiet, casting, use, area);
  }
  for (const CastingId id : stale) end_casting(quiet, CastingRef{find_zone(encounter, id)->casting});
}

void refresh_zones(const Action& action) {
  refresh(action, zone_ids(action.encounter, [](const Zone&) { return true; }), std::nullopt);
}

void refresh_zones_for(const Action& action, TokenId token) {
  refresh(action, zone_ids(action.encounter, [](const Zone&) { return true; }), token);
}

void remeasure_zones(const Action& action) {
  for (Zone& zone : action.encounter.zones) {
    if (!zone.area) continue;
    step::Use use = use_now(zone);
    use.force = true;
    auto placed = place_area(action.encounter, use, *zone.casting);
    auto* area = std::get_if<PlacedArea>(&placed);
    if (area != nullptr && area->area().origin == zone.area->area().origin)
      zone.area = std::make_shared<const PlacedArea>(std::move(*area));
  }
  refresh_zones(action);
}

void settle_zones(const Action& action) {
  std::vector<CastingId> unsettled;
  for (Zone& zone : action.encounter.zones) {
    const TargetRule& rule = zone.casting->feature().target;
    const bool dormant = is_dormant(action.encounter, *zone.casting);
    const bool changed = std::exchange(zone.dormant, dormant) != dormant;
    if (zone.area && (changed || rule.needs_sight || rule.needs_hearing || !rule.aura.empty() || rule.count))
      unsettled.push_back(zone.casting->id);
  }
  if (!unsettled.empty()) refresh(action, unsettled, std::nullopt);
}

void release(const Action& action, CastingId casting, TokenId token) {
  Zone* zone = find_zone(action.encounter, casting);
  if (zone == nullptr) return;
  auto use = std::make_shared<step::Use>(*zone->use);
  use->spare.push_back(token);
  zone->use = std::move(use);
  admit(action, casting, token, true);
}

void act_on(const Action& action, TokenId token, Occasion occasion) {
  std::vector<CastingRef> castings;
  for (const Zone& zone : action.encounter.zones) {
    if (is_inside(zone, token)) castings.push_back(zone.casting);
  }
  for (const Effect& effect : action[token].effects) {
    if (effect.applies && !effect.casting->feature().stays_on_map()) castings.push_back(effect.casting);
  }
  act(action, std::move(castings), token, occasion);
}

void perform(const Action& action, const step::Shift& step) {
  Encounter& encounter = action.encounter;
  const std::vector<CastingId> ids = zone_ids(
      encounter, [&](const Zone& zone) { return !zone.follows && matches(step.which, *zone.casting); });
  if (ids.empty()) return action.refuse({Reason::no_such_effect, std::nullopt, step.which.feature});
  Zone& zone = *find_zone(encounter, ids.back());
  const Feature& feature = zone.casting->feature();

  step::Use use = *zone.use;
  if (step.at) use.at = step.at;
  if (step.toward || step.heading) use.path.clear();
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
  zone.area = std::make_shared<const PlacedArea>(area);
  action.outcome.casting = zone.casting;
  action.outcome.area = std::move(area);
  refresh(action, {ids.back()}, std::nullopt);
}

}  // namespace areacast
