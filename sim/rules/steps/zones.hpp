// Areas and walls that stay on the map, and what they do to those who are in them.
#pragma once

#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

/// Leaves the casting on the map. Those in the area already do not count as entering it.
void add_zone(const StepContext& context, const CastingRef& casting,
              const std::shared_ptr<const step::Use>& use, const std::shared_ptr<const PlacedArea>& area);
/// Returns whether the casting had a zone. The caller ends the zone's effects.
bool remove_zone(const StepContext& context, CastingId casting);

/// Brings every zone up to date with the tokens.
void refresh_zones(const StepContext& context);
/// Updates the zones that meet `rect`, after the board has changed there.
void refresh_zones_in(const StepContext& context, const Rect& rect);
/// Updates the zones that hold, meet or come from this token, after it has moved or changed.
void refresh_zones_for(const StepContext& context, TokenId token);
/// Places every zone again, after the rules for measuring have changed.
void remeasure_zones(const StepContext& context);
/// Updates what can change while nothing moves: who sees or hears whom, and whether the source of an
/// aura that is always on has what it needs.
void recheck_zones(const StepContext& context);
/// As `PlacedArea::exposure`, for a zone with an area.
std::optional<Cover> exposure_in(const Encounter& encounter, const Zone& zone, TokenId token);
/// The zone does not affect this token from now on.
void exempt_from_zone(const StepContext& context, CastingId casting, TokenId token);

void perform(const StepContext& context, const step::Shift& step);

}  // namespace areacast::steps
