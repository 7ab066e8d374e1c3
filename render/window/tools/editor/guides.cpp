#include "render/window/tools/editor/guides.hpp"

#include "render/scene/core/theme.hpp"

namespace areacast::render {

void draw_guide(Drawing& drawing, const Polyline& line, bool blocked) {
  drawing.add(mark::Lines{{line}, {theme::ink.faded(0.8), 5}});
  drawing.add(mark::Lines{{line}, {blocked ? theme::safe : theme::accent, 2.5, blocked ? 6.0 : 0.0}});
  for (const Pixel& end : {line.front(), line.back()})
    drawing.add(mark::Disc{end, 4, theme::white, {theme::ink, 1.5}});
}

std::string distance_text(const Plan& from, const Plan& to, const Encounter& encounter) {
  return encounter.map->scale.text(measure(raised(to - from, 0), encounter.rules->measures.ruler()));
}

}  // namespace areacast::render
