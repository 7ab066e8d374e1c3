#include "render/scene/map/side_view.hpp"

#include "geometry/core/polygon.hpp"
#include "render/scene/core/theme.hpp"
#include "render/scene/map/area_marks.hpp"

namespace areacast::render {
namespace {

using Eigen::Vector2d;

/// The slice's own axes are along it from the origin, and up from the ground.
struct Slice {
  Vector2d origin;
  Vector2d direction;
  Frame frame;
  Pixel zero;    ///< where the ground under the origin falls on the page
  double scale;  ///< pixels a step

  double along(const Plan& spot) const { return (spot.cast<double>() - origin).dot(direction); }
  double aside(const Plan& spot) const {
    return (spot.cast<double>() - origin).dot(Vector2d{-direction.y(), direction.x()});
  }
  Plan spot(double distance) const {
    const Vector2d place = (origin + direction * distance).cwiseMax(-coord_limit).cwiseMin(coord_limit);
    return {nearest_step(place.x()), nearest_step(place.y())};
  }
  Pixel at(double distance, Coord z) const { return zero + Pixel{distance, -static_cast<double>(z)} * scale; }
  Frame block(double from, double to, Coord bottom, Coord top) const {
    return {at(from, top), at(to, bottom)};
  }
};

Slice slice_of(const Stage& stage, const PlacedArea& area, const Vector2d& direction, const Frame& frame) {
  const Box bounds = bounds_of(area.area().shape);
  Slice slice{plan(area.area().origin).cast<double>(), direction.normalized(), frame};
  // A sphere's box is wider on the slant than the sphere is.
  const double middle = slice.along((plan(bounds.low) + plan(bounds.high)) / 2);
  const double half =
      std::max(static_cast<double>(plan(Point{bounds.high - bounds.low}).maxCoeff()) / 2, std::abs(middle)) +
      2 * cell_steps;
  const Coord floor = std::clamp(bounds.low.z(), Coord{0}, stage.storey.bottom);
  const auto height = static_cast<double>(std::max(bounds.high.z() - floor, 2 * cell_steps) + cell_steps);
  slice.scale = std::min(frame.size().x() / (2 * half), frame.size().y() / height);
  slice.zero = {frame.middle().x() - middle * slice.scale,
                frame.high.y() + static_cast<double>(floor) * slice.scale};
  return slice;
}

void draw_heights(Drawing& drawing, const Stage& stage, const Slice& slice) {
  Coord step = cell_steps;
  while (static_cast<double>(step) * slice.scale < 22) step *= 2;
  for (Coord z = 0; slice.at(0, z).y() > slice.frame.low.y() + 4; z += step) {
    const double y = std::round(slice.at(0, z).y()) - 0.5;
    if (y > slice.frame.high.y()) continue;
    drawing.line({slice.frame.low.x(), y}, {slice.frame.high.x(), y},
                 {z == 0 ? theme::quiet : theme::rule, 1});
    if (z == 0) continue;
    drawing.add(
        mark::Text{{slice.frame.low.x() - 5, y}, stage.map().scale.text({z}), 10, theme::quiet, {1, 0.5}});
  }
}

void draw_shape(Drawing& drawing, const PlacedArea& area, const Slice& slice) {
  const Box bounds = bounds_of(area.area().shape);
  const Point origin = area.area().origin;
  const double reach =
      (bounds.low - origin).cwiseAbs().cwiseMax((bounds.high - origin).cwiseAbs()).cast<double>().norm();
  const bool is_compound = std::holds_alternative<Compound>(area.area().shape);
  const PolarSampling sampling{{0, origin.z()},
                               reach + corner_inset,
                               is_compound ? 240 : 96,
                               is_compound ? 48 : 8,
                               std::max(1.0, 0.3 / slice.scale)};
  std::vector<Polyline> rings;
  for (const Contour& contour : trace_contours(sampling, [&](const Plan& place) {
         return place.y() >= 0 && fills(area, raised(slice.spot(static_cast<double>(place.x())), place.y()));
       })) {
    Polyline& ring = rings.emplace_back();
    for (const Vector2d& point : contour) {
      ring.emplace_back(
          slice.at(point.x(), nearest_step(point.y())).cwiseMax(slice.frame.low).cwiseMin(slice.frame.high));
    }
  }
  drawing.add(mark::Polygon{std::move(rings), theme::lit(Cover::none), {theme::outline, 1.2}});
}

void draw_obstructions(Drawing& drawing, const Stage& stage, const Slice& slice) {
  const Board& board = stage.encounter.board;
  std::vector<double> crossings;

  const Plan left = slice.spot((slice.frame.low.x() - slice.zero.x()) / slice.scale);
  const Plan right = slice.spot((slice.frame.high.x() - slice.zero.x()) / slice.scale);
  for (const ObstructionId id : board.ids_near(Rect::between(left, right))) {
    const Obstruction& obstruction = board[id];
    crossings.clear();
    obstruction.each_segment([&](const Plan& a, const Plan& b) {
      const double from = slice.aside(a);
      const double to = slice.aside(b);
      if ((from < 0) != (to < 0))
        crossings.push_back(std::lerp(slice.along(a), slice.along(b), from / (from - to)));
    });
    if (crossings.empty() || board.is_open(id)) continue;
    std::ranges::sort(crossings);
    Colour colour = board.stops(id, Sense::effect) ? (obstruction.solid ? theme::no_team : theme::floor)
                                                   : theme::low_wall;
    if (obstruction.kind == ObstructionKind::door) colour = theme::door;
    if (obstruction.kind == ObstructionKind::window) colour = theme::window;
    const std::size_t span = obstruction.solid ? 2 : 1;
    for (std::size_t i = 0; i + span <= crossings.size(); i += span) {
      const Frame block =
          slice.block(crossings[i], crossings[i + span - 1], obstruction.bottom, obstruction.top).grown(1.2);
      if (block.meets(slice.frame)) drawing.add(mark::Rectangle{block.within(slice.frame), colour});
    }
  }
}

/// Draws the tokens that the slice passes through, and those off the floor that have a badge.
void draw_bodies(Drawing& drawing, const Stage& stage, const Slice& slice, std::span<const Badge> badges) {
  for (const TokenId id : stage.encounter.present()) {
    const Token& token = stage.encounter[id];
    const Box& box = token.body->box;
    const double half = static_cast<double>(width_of(token.body->size).steps) / 2;
    const Plan spot = plan(token.body->anchor);
    const bool in_slice = std::abs(slice.aside(spot)) <= half * 1.5;
    const auto badge = std::ranges::find(badges, id, &Badge::token);
    const Frame block =
        slice.block(slice.along(spot) - half, slice.along(spot) + half, box.low.z(), box.high.z());
    const bool aloft = badge != badges.end() && box.low.z() != stage.storey.bottom;
    if ((!in_slice && !aloft) || !slice.frame.grown(10).contains(block.low) ||
        !slice.frame.grown(10).contains(block.high))
      continue;
    const Stroke edge{badge == badges.end() ? theme::white : badge_colour(badge->kind), 1.2};
    drawing.add(mark::Disc{block.middle(), std::max(2.5, block.size().x() / 2 - 1),
                           stage.colour_of(token).faded(in_slice ? 1 : 0.55), edge});
    if (block.size().x() < 16 || !in_slice) continue;
    drawing.add(mark::Text{block.middle(), initials(token.name()), 9, theme::white, {0.5, 0.5}, true});
  }
}

}  // namespace

void draw_side_view(Drawing& drawing, const Stage& stage, const PlacedArea& area, const Vector2d& direction,
                    std::span<const Badge> badges, const Frame& frame) {
  const Slice slice = slice_of(stage, area, direction, {frame.low + Pixel{32, 20}, frame.high});
  draw_heights(drawing, stage, slice);
  draw_shape(drawing, area, slice);
  draw_obstructions(drawing, stage, slice);
  draw_bodies(drawing, stage, slice, badges);
  drawing.add(mark::Text{frame.low, "Side view", 13, theme::quiet});
  drawing.add(mark::Disc{slice.at(0, area.area().origin.z()), 3.5, theme::white, {theme::ink, 1}});
}

}  // namespace areacast::render
