// The lab's small boards: the contact sheet of footprints, the formations, and the fights on a map.
#include <fmt/format.h>
#include <algorithm>

#include "render/scene/core/camera.hpp"
#include "render/scene/lab/lab_cards.hpp"

namespace areacast::render {
namespace {

constexpr double tile_gap = 6;
/// Cells smaller than this, in pixels, are drawn with no gap between them.
constexpr double least_gapped = 4;

void draw_cells(Drawing& drawing, const Camera& camera, const Grid& grid, const std::vector<Cell>& cells,
                Colour colour) {
  const double scale = camera.cell >= least_gapped ? 1 - 0.9 / camera.cell : 1;
  mark::Tiles tiles{.fill = colour};
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Pixel middle = camera(grid.centre(cells[index]));
    if (!camera.frame.grown(camera.cell).contains(middle)) continue;
    Polyline& piece = tiles.pieces.emplace_back(camera(grid.outline(cells[index])));
    for (Pixel& corner : piece) corner = middle + (corner - middle) * scale;
    if (scale < 1) continue;
    // A run of tiny cells is one piece, so a vast area makes a small file.
    Pixel far = middle;
    for (; index + 1 < cells.size() && cells[index + 1] == Cell{cells[index].column + 1, cells[index].row};
         ++index)
      far.x() = camera(grid.centre(cells[index + 1])).x();
    piece = Frame{middle, far}.grown(camera.cell / 2).corners();
  }
  drawing.add(std::move(tiles));
}

void draw_caster(Drawing& drawing, const Camera& camera, const Plan& spot) {
  drawing.add(mark::Disc{camera(spot), std::max(2.0, 0.38 * camera.cell), theme::white, {theme::page}});
}

Rect extent_of(const Footprint& footprint, const Grid& grid) {
  Rect bounds = Rect::around(footprint.from_caster ? grid.centre(field_middle) : footprint.origin, 0);
  for (const Cell cell : footprint.cells) bounds = bounds.joined(Rect::around(grid.centre(cell), 0));
  return bounds.grown(cell_reach(grid.kind()));
}

/// Some footprints of one subject under one rule, and the tiles that they take.
struct Strip {
  std::string name;
  Colour colour;
  const Footprints* footprints = nullptr;
  std::vector<const Footprint*> shown;
  std::size_t span = 0;
  Pixel corner = Pixel::Zero();
};

std::vector<Strip> strips_of(const LabSheet& sheet, std::size_t columns) {
  const Coverage rule = sheet.report.lab.rules->measures.coverage;
  std::vector<Strip> strips;
  const auto add = [&](std::string name, const Appraisal& subject, Coverage coverage, std::size_t span,
                       std::size_t rows) {
    const Footprints& footprints = subject.under(coverage);
    if (footprints.distinct.size() <= 3) span = 3;
    strips.push_back({std::move(name), sheet.colour_of(subject), &footprints,
                      evenly_picked(footprints.distinct, span * rows), span});
  };
  if (sheet.report.subjects.size() > 1) {
    for (const Appraisal* subject : evenly_picked(sheet.report.subjects, 8))
      add(subject->subject.label, *subject, rule, 6, 1);
    return strips;
  }
  const Appraisal& subject = sheet.report.subjects.front();
  const bool is_varied = subject.under(rule).distinct.size() > 3;
  add(coverage_word(rule), subject, rule, columns, 2);
  for (const Coverage other : coverage_rules) {
    if (other != rule) add(coverage_word(other), subject, other, !is_varied ? 3 : sheet.is_wide() ? 4 : 6, 1);
    if (other != rule && is_varied && sheet.is_wide()) strips.back().span = 4;
  }
  return strips;
}

void draw_tile(Drawing& drawing, const Camera& camera, const Grid& grid, const Footprint& footprint,
               Colour colour) {
  const Frame& frame = camera.frame;
  draw_cells(drawing, camera, grid, footprint.cells, colour);
  if (footprint.from_caster) {
    draw_caster(drawing, camera, grid.centre(field_middle));
  } else {
    drawing.add(mark::Disc{camera(footprint.origin), 2, theme::white, {theme::page}});
  }
  mark::Text count = caption({frame.low.x() - 2, frame.high.y() + 8}, std::to_string(footprint.cells.size()),
                             {0, 0}, theme::text);
  count.bold = true;
  drawing.add(std::move(count));
  mark::Text pose = caption({frame.high.x() + 2, frame.high.y() + 9}, pose_text(footprint, grid), {1, 0});
  pose.size = 10;
  drawing.add(std::move(pose));
}

void draw_formation(LabSheet& sheet, const Frame& frame, const Deployment& formation, const BestShots& best,
                    Colour colour) {
  Drawing& drawing = sheet.drawing;
  const Grid grid = open_field(sheet.report.lab)->grid;
  Rect bounds = Rect::around(plan(formation.stances.front()), 0);
  for (const Point& foe : formation.foes) bounds = bounds.joined(Rect::around(plan(foe), 0));
  const Plan middle = (bounds.low + bounds.high) / 2;
  const Plan reach{9 * cell_steps, 7 * cell_steps};
  const Camera camera = Camera::fitting({middle - reach, middle + reach}, frame, 30);
  drawing.add(mark::Rectangle{frame, theme::page, 4});
  drawing.add(mark::Clip{frame});
  const Shot& shot = best.sparing;
  for (const PlacedArea& area : shot.areas) {
    for (const PlacedArea& part : area.each())
      draw_cells(drawing, camera, grid, part.cells(grid, Layer{0}), colour.faded(0.38));
  }
  for (std::uint32_t id = 1; const Point& foe : formation.foes) {
    const bool caught = std::ranges::contains(shot.caught, TokenId{id++});
    drawing.add(mark::Disc{camera(plan(foe)),
                           0.32 * camera.cell,
                           caught ? theme::harm : theme::page,
                           {caught ? theme::harm : theme::quiet, 1.2}});
  }
  for (const Point& ally : formation.allies)
    drawing.add(mark::Rectangle{camera(Rect::around(plan(ally), cell_steps / 3)), theme::safe, 1});
  draw_caster(drawing, camera, plan(shot.stance));
  drawing.add(mark::Clip{});
  const std::string text =
      fmt::format("{}  {} ({})", formation.name, shot.hits.foes, best.regardless.hits.foes);
  drawing.add(caption({frame.middle().x(), frame.high.y() + 4}, text, {0.5, 0}, theme::text));
}

}  // namespace

void add_footprints(LabSheet& sheet) {
  constexpr double strip_heading = 36;
  const std::size_t columns = sheet.is_wide() ? 12 : 6;
  const double pitch = (sheet.inner_width() + tile_gap) / static_cast<double>(columns);
  const Pixel tile = Pixel::Constant(pitch - tile_gap);
  const double row_pitch = tile.y() + 24;
  const Grid grid = open_field(sheet.report.lab)->grid;

  // All are drawn at one scale, so that sizes can be compared.
  std::vector<Strip> strips = strips_of(sheet, columns);
  Coord widest = 1;
  double top = 0;
  double height = 0;
  for (std::size_t column = 0; Strip& strip : strips) {
    if (column + strip.span > columns) std::tie(column, top) = std::pair{0, height};
    strip.corner = {static_cast<double>(column) * pitch, top};
    column += strip.span;
    const std::size_t rows = (strip.shown.size() + strip.span - 1) / strip.span;
    height = std::max(height, top + strip_heading + static_cast<double>(rows) * row_pitch);
    for (const Footprint* footprint : strip.shown) {
      const Rect bounds = extent_of(*footprint, grid);
      widest = std::max(widest, (bounds.high - bounds.low).maxCoeff());
    }
  }
  const double cell = std::min(14.0, (tile.x() - 8) * cell_steps / static_cast<double>(widest));
  const Frame room = sheet.card(sheet.take_row(height - 8), "Footprints",
                                "from the smallest to the largest, over all origins and headings");
  for (const auto& [name, colour, footprints, shown, span, corner] : strips) {
    const Pixel at = room.low + corner;
    const double width = static_cast<double>(span) * pitch - 2 * tile_gap;
    const auto& [least, mean, most] = footprints->cells;
    sheet.drawing.add(
        mark::Text{.at = at, .text = name, .size = 12, .colour = theme::text, .bold = true, .width = width});
    const std::size_t all = footprints->distinct.size();
    sheet.drawing.add(caption(
        at + Pixel{0, 16},
        fmt::format("{}; {}{} footprint{}",
                    least == most ? fmt::format("{} cells", most)
                                  : fmt::format("{} to {} cells, mean {:.1f}", least, most, mean),
                    shown.size() < all ? fmt::format("{} of ", shown.size()) : "", all, all == 1 ? "" : "s"),
        {0, 0}, theme::quiet, width));
    for (std::size_t place = 0; const Footprint* footprint : shown) {
      const std::size_t row = place / span;
      const Frame frame = Frame::sized(at + Pixel{static_cast<double>(place++ % span) * pitch,
                                                  strip_heading + static_cast<double>(row) * row_pitch},
                                       tile);
      sheet.drawing.add(mark::Rectangle{frame, theme::page, 4});
      draw_tile(sheet.drawing, Camera::fitting(extent_of(*footprint, grid), frame.grown(-4), cell), grid,
                *footprint, colour);
    }
  }
}

void add_formations(LabSheet& sheet) {
  const std::vector<Deployment>& formations = sheet.report.formations;
  const std::vector<const Appraisal*> shown = evenly_picked(sheet.report.subjects, 3);
  const double pitch = (sheet.inner_width() + tile_gap) / static_cast<double>(formations.size());
  const Pixel tile{pitch - tile_gap, std::round((pitch - tile_gap) * 7 / 9)};
  const double heading = sheet.report.subjects.size() > 1 ? 20 : 0;
  const double row_pitch = heading + tile.y() + 26;
  const Frame room =
      sheet.card(sheet.take_row(static_cast<double>(shown.size()) * row_pitch - 8), "Best placements",
                 "foes caught of 12, sparing the allies in blue (and not sparing them)");
  for (Pixel at = room.low; const Appraisal* subject : shown) {
    if (heading > 0) {
      sheet.drawing.add(mark::Text{.at = at,
                                   .text = subject->subject.label,
                                   .size = 12,
                                   .colour = theme::text,
                                   .bold = true,
                                   .width = room.size().x()});
    }
    for (std::size_t index = 0; index < formations.size(); ++index) {
      draw_formation(sheet, Frame::sized(at + Pixel{static_cast<double>(index) * pitch, heading}, tile),
                     formations[index], subject->formations.shots[index], sheet.colour_of(*subject));
    }
    at.y() += row_pitch;
  }
}

void draw_fights(LabSheet& sheet, const Frame& frame) {
  constexpr std::size_t most_marked = 100;
  const LabReport& report = sheet.report;
  const BattleMap& map = *report.lab.map;
  Drawing& drawing = sheet.drawing;
  const Camera camera = Camera::fitting(map.grid.extent(), frame, 40);
  const Frame extent = camera(map.grid.extent());
  drawing.add(mark::Rectangle{extent, theme::page});
  drawing.add(mark::Clip{extent});
  mark::Lines walls{.stroke = {theme::quiet, 0.8}};
  const Coord eye = report.fights.front().stances.front().z() + half_cell;
  for (const Obstruction& wall : map.obstructions) {
    if (wall.holds_height(eye))
      wall.each_segment([&](const Plan& a, const Plan& b) { walls.lines.push_back(camera(a, b)); });
  }
  drawing.add(std::move(walls));
  drawing.add(mark::Clip{});
  const Appraisal& subject = report.subjects.front();
  for (std::size_t index = 0; index < std::min(most_marked, report.fights.size()); ++index) {
    const Pixel at = camera(map.grid.centre(*parse_cell(report.fights[index].name)));
    drawing.add(mark::Disc{at, 7.5, sheet.colour_of(subject), {theme::page}});
    drawing.add(mark::Text{at,
                           fmt::format("{}", subject.fights.shots[index].sparing.hits.foes),
                           10,
                           theme::ink,
                           {0.5, 0.5},
                           true});
  }
}

}  // namespace areacast::render
