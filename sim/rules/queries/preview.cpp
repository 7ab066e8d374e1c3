#include "sim/rules/queries/preview.hpp"

#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/perception.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast {
namespace {

/// A conjured wall with no path goes where its area points. That area is gone at once, unless it lingers too.
void prepare_zone(Prepared& prepared, step::Use use) {
  const Feature& feature = prepared.casting->feature();
  const std::optional<PlacedArea>& area = prepared.preview.area;
  if (feature.wall && use.path.empty()) {
    const Point origin = area->area().origin;
    use.path = {plan(origin), plan(stepped(origin, area->placement.direction, feature.wall->length))};
  }
  prepared.use = std::make_shared<const step::Use>(std::move(use));
  if (area && (!feature.wall || feature.lingers)) prepared.area = std::make_shared<const PlacedArea>(*area);
}

Prepared prepared_afresh(const Encounter& encounter, const step::Use& use) {
  Prepared prepared{.casting = cast(encounter, use, use.feature)};
  if (!use.maneuvers.empty()) prepared.maneuver = cast(encounter, use, use.maneuvers.front(), 1);
  Outcome& preview = prepared.preview;
  preview.casting = prepared.casting;
  preview.maneuver = prepared.maneuver;
  if (std::optional<Refusal> refusal = find_targets(encounter, use, preview)) {
    if (!refusal->feature) refusal->feature = prepared.casting->owned.feature();
    refusal->user = use.by;
    preview = {.refusal = std::move(refusal)};
  }
  return prepared;
}

}  // namespace

Recalled<Prepared> prepare(const Encounter& encounter, const step::Use& use, const OwnedFeature& owned) {
  const auto describe = [&](auto& key) {
    const Feature& feature = *owned.feature();
    const auto stance = [&](TokenId id) { key(encounter[id].profile, encounter[id].body); };
    key(&use);
    describe_surroundings(key, encounter);
    if (use.by) stance(*use.by);
    for (const auto* where : {&use.at, &use.toward}) {
      if (*where && std::holds_alternative<TokenId>(**where)) stance(std::get<TokenId>(**where));
    }
    for (const TokenId id : use.targets) stance(id);
    const TargetRule& rule = feature.target;
    if (!rule.aura.empty() || !use.maneuvers.empty()) {
      key(encounter.zones.size());
      for (const Zone& zone : encounter.zones)
        key(zone.area, zone.dormant, zone.casting->feature().aura_name);
    }
    if (!feature.area && rule.aura.empty()) return;
    for (const Token& token : encounter.tokens) {
      key(token.present, token.body, token.character);
      if (rule.needs_sight || rule.needs_hearing || !rule.aura.empty()) key(token.profile);
    }
  };
  const auto make = [&] {
    Prepared prepared = prepared_afresh(encounter, use);
    if (!prepared.preview.refusal && prepared.casting->feature().stays_on_map()) prepare_zone(prepared, use);
    return prepared;
  };
  return recall(encounter.memo, describe, make, sizeof(Prepared) + sizeof(Casting) + sizeof(step::Use));
}

Outcome Encounter::preview(const step::Use& use) const { return prepared_afresh(*this, use).preview; }

}  // namespace areacast
