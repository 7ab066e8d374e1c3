#include "sim/rules/occasions.hpp"

#include "sim/rules/casting.hpp"
#include "sim/rules/resolve.hpp"
#include "sim/rules/zones.hpp"

namespace areacast {
namespace {

void strike_again(const Action& action, const CastingRef& casting, TokenId token) {
  const Zone* zone = action.encounter.zone_of(casting->id);
  const std::shared_ptr<const PlacedArea> area = zone != nullptr ? zone->area : nullptr;
  Result result{token,
                area ? exposure_in(action.encounter, *zone, token).value_or(Cover::none) : Cover::none};
  action[token].acted_on[casting->feature().name] = action.encounter.turns;
  // The event goes in first, so that the log has the blow before what follows from it.
  const std::size_t event = action.outcome.events.size();
  action.note(Event::Kind::area_acts, token, *casting);
  const Blow blow{action, casting, action.side_dice(token), nullptr, area.get()};
  blow.land(result, blow.judge(result));
  if (action.is_told()) action.outcome.events[event].result = std::move(result);
}

}  // namespace

void act(const Action& action, Castings castings, TokenId token, Occasion occasion) {
  for (CastingRef& casting : castings) {
    const Zone* zone = casting->sections.empty() ? nullptr : action.encounter.zone_of(casting->id);
    const SectionSet holding =
        zone != nullptr ? zone->sections.get(token).value_or(SectionSet{}) : SectionSet{1};
    const std::optional<SectionId> section = striking(casting->feature(), holding, occasion);
    casting = section ? CastingRef{casting_in(casting, *section)} : nullptr;
  }
  castings.erase(std::remove(castings.begin(), castings.end(), nullptr), castings.end());
  std::ranges::sort(castings, [](const CastingRef& a, const CastingRef& b) { return prevails(*a, *b); });
  boost::container::small_vector<FeatureName, 4> done;
  for (const CastingRef& casting : castings) {
    const Feature& feature = casting->feature();
    const bool acted =
        occasion != Occasion::move && action[token].acted_on.get(feature.name) == action.encounter.turns;
    const bool over = feature.stays_on_map() && action.encounter.zone_of(casting->id) == nullptr;
    if (acted || over || holds(done, feature.name) || (action[token].is_down() && feature.is_harmful()))
      continue;
    done.push_back(feature.name);
    strike_again(action, casting, token);
  }
}

void act_on(const Action& action, TokenId token, Occasion occasion) {
  Castings castings;
  const auto consider = [&](const CastingRef& casting) {
    if (ever_strikes(casting->feature(), occasion)) castings.push_back(casting);
  };
  for (const auto& [member, id] : action.encounter.index.members.of(token))
    consider(action.encounter.zone_of(id)->casting);
  for (const Effect& effect : action[token].effects) {
    if (effect.applies && !effect.casting->feature().stays_on_map()) consider(effect.casting);
  }
  if (!castings.empty()) act(action, std::move(castings), token, occasion);
}

}  // namespace areacast
