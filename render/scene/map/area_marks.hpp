// Areas: their lit cells, their true outlines, and where they come from.
#pragma once

#include <map>

#include "render/scene/map/area_figure.hpp"
#include "render/scene/map/stage.hpp"

namespace areacast::render {

/// What goes under the walls: lit cells and shadows.
void draw_area_fill(Drawing& drawing, const Stage& stage, const AreaFigure& figure);
void draw_area_outline(Drawing& drawing, const Stage& stage, const AreaFigure& figure);
/// What goes over the tokens: the origin, and the point asked for if a wall moved it.
void draw_origin(Drawing& drawing, Stage& stage, const AreaFigure& figure);

std::vector<Polyline> on_page(const Camera& camera, const std::vector<Contour>& contours);

Colour sub_area_colour(SubAreaId sub_area);
Polyline sub_area_sign(const Pixel& at, double size);
void draw_origin_sign(Drawing& drawing, const Pixel& at);
void draw_asked_sign(Drawing& drawing, const Pixel& at);

/// The figures of lingering areas, kept from one drawing to the next.
using ZoneFigures = std::map<std::pair<std::shared_ptr<const PlacedArea>, Layer>, AreaFigure>;

/// The area's own layer if that is on the storey, and otherwise the one on its floor.
Layer layer_on(const Stage& stage, const PlacedArea& area);

/// Areas that stay on the map, apart from that of `except`. Returns the obscurements that it drew.
std::vector<Obscurement> draw_zones(Drawing& drawing, const Stage& stage, const CastingRef& except,
                                    Detail detail, ZoneFigures& kept);
Colour zone_fill(Obscurement obscures);
void draw_zone_labels(Drawing& drawing, Stage& stage);

/// `Fog Cloud, 9 rounds left`
std::string casting_text(const Casting& casting, const Encounter& encounter);

}  // namespace areacast::render
