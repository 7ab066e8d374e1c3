#include "sim/rules/steps/triggers.hpp"

#include <algorithm>

#include "sim/rules/queries/casting.hpp"
#include "sim/rules/steps/strike.hpp"
#include "sim/rules/steps/zones.hpp"

namespace areacast::steps {
namespace {

void strike_again(const StepContext& context, const CastingRef& casting, TokenId token) {
  const Zone* zone = context.encounter.zone_of(casting->id);
  const std::shared_ptr<const PlacedArea> area = zone != nullptr ? zone->area : nullptr;
  Result result{token,
                area ? exposure_in(context.encounter, *zone, token).value_or(Cover::none) : Cover::none};
  context[token].acted_on[casting->feature().name] = context.encounter.turns;
  // The event goes in first, so that the log has the strike before what follows from it.
  const std::size_t event = context.outcome.events.size();
  context.note(Event::Kind::area_acts, token, *casting);
  const Strike strike{context, casting, context.side_dice(token), nullptr, area.get()};
  strike.apply(result, strike.roll(result));
  if (context.records_outcome()) context.outcome.events[event].result = std::move(result);
}

}  // namespace

void fire_trigger(const StepContext& context, Castings castings, TokenId token, AreaTrigger trigger) {
  for (CastingRef& casting : castings) {
    const Zone* zone = casting->sub_areas.empty() ? nullptr : context.encounter.zone_of(casting->id);
    const SubAreaSet holding =
        zone != nullptr ? zone->sub_areas.get(token).value_or(SubAreaSet{}) : SubAreaSet{1};
    const std::optional<SubAreaId> sub_area = striking(casting->feature(), holding, trigger);
    casting = sub_area ? CastingRef{casting_in(casting, *sub_area)} : nullptr;
  }
  castings.erase(std::remove(castings.begin(), castings.end(), nullptr), castings.end());
  std::ranges::sort(castings, [](const CastingRef& a, const CastingRef& b) { return prevails(*a, *b); });
  boost::container::small_vector<FeatureName, 4> done;
  for (const CastingRef& casting : castings) {
    const Feature& feature = casting->feature();
    const bool acted =
        trigger != AreaTrigger::move && context[token].acted_on.get(feature.name) == context.encounter.turns;
    const bool over = feature.stays_on_map() && context.encounter.zone_of(casting->id) == nullptr;
    if (acted || over || std::ranges::contains(done, feature.name) ||
        (context[token].is_down() && feature.is_harmful()))
      continue;
    done.push_back(feature.name);
    strike_again(context, casting, token);
  }
}

void fire_triggers_on(const StepContext& context, TokenId token, AreaTrigger trigger) {
  Castings castings;
  const auto consider = [&](const CastingRef& casting) {
    if (ever_strikes(casting->feature(), trigger)) castings.push_back(casting);
  };
  for (const CastingId id : context.encounter.index.zones_holding(token))
    consider(context.encounter.zone_of(id)->casting);
  for (const Effect& effect : context[token].effects) {
    if (effect.applies && !effect.casting->feature().stays_on_map()) consider(effect.casting);
  }
  if (!castings.empty()) fire_trigger(context, std::move(castings), token, trigger);
}

}  // namespace areacast::steps
