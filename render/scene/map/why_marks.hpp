// Why something is hit or seen: the lines traced to it, and what stops them.
#pragma once

#include "render/scene/map/area_marks.hpp"

namespace areacast::render {

struct Trace {
  Point from;
  Point to;
  std::optional<Point> stopped_at;
  ObstructionId stopped_by{};
  bool to_corner = true;  ///< cover counts these, and not the line to the centre
};

struct Explanation {
  std::vector<Trace> traces;
  std::string text;
};

/// The lines to the cube of a token, or of a cell, that the area reaches best.
Explanation explain(const Encounter& encounter, const PlacedArea& area, TokenId token);
Explanation explain(const Encounter& encounter, const PlacedArea& area, Cell cell, Layer layer);

void draw_traces(Drawing& drawing, const Stage& stage, const std::vector<Trace>& traces);
/// Makes one obstruction stand out.
void draw_highlight(Drawing& drawing, const Stage& stage, ObstructionId id, Colour colour);

/// The part of `within` that no wall hides from the top of the token, at that height.
std::vector<Contour> field_of_view(const Encounter& encounter, TokenId token, const Rect& within);
/// The points that are within `range` of a token by the table's rule, level with its anchor.
std::vector<Contour> range_ring(const Encounter& encounter, TokenId token, Length range);

}  // namespace areacast::render
