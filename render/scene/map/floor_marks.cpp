// The floor, the grid and the names of cells.
#include "geometry/core/polygon.hpp"
#include "render/scene/core/theme.hpp"
#include "render/scene/map/map_marks.hpp"

namespace areacast::render {
namespace {

/// Under this many pixels a cell, a grid is only noise.
constexpr double smallest_cell = 7;

template <class Visit>
void each_seen_cell(const Stage& stage, Visit&& visit) {
  const CellBlock block = stage.map().grid.cells_in(stage.camera.seen().grown(cell_steps));
  for (std::int32_t row = block.first.row; row <= block.last.row; ++row) {
    for (std::int32_t column = block.first.column; column <= block.last.column; ++column)
      visit(Cell{column, row});
  }
}

/// Darkens cells by a fixed scatter, so that a plain floor reads as stone.
void draw_flagstones(Drawing& drawing, const Stage& stage) {
  std::array shades{mark::Tiles{{}, theme::flagstone}, mark::Tiles{{}, theme::flagstone.faded(1.9)}};
  each_seen_cell(stage, [&](Cell cell) {
    const int shade = Dice{}.branch(cell.column).branch(cell.row).roll(5) - 1;
    if (shade < 2) shades[shade].pieces.push_back(stage.camera(stage.map().grid.outline(cell)));
  });
  for (mark::Tiles& shade : shades) drawing.add(std::move(shade));
}

/// The polygons that the storey stands on.
std::vector<std::span<const Plan>> slabs_under(const Stage& stage) {
  std::vector<std::span<const Plan>> slabs;
  for (std::size_t index = 0; index < stage.map().labels.size(); ++index) {
    const Obstruction& slab = stage.encounter.board[static_cast<ObstructionId>(index)];
    if (stage.map().labels[index].slab && slab.top == stage.storey.bottom && slab.stops.has(Sense::effect) &&
        !slab.points.empty())
      slabs.emplace_back(slab.points);
  }
  return slabs;
}

void draw_drops(Drawing& drawing, const Stage& stage) {
  mark::Polygon drops{{}, theme::drop};
  Rect beyond = stage.map().grid.extent();
  for (const std::span<const Plan> slab : slabs_under(stage)) {
    drops.rings.push_back(stage.camera(std::vector<Plan>{slab.begin(), slab.end()}));
    beyond = beyond.joined(bounds_of(slab));
  }
  const auto [low, high] = beyond.grown(cell_steps);
  drops.rings.push_back(stage.camera(std::vector<Plan>{low, {high.x(), low.y()}, high, {low.x(), high.y()}}));
  drawing.add(std::move(drops));
}

/// Names every cell, or every 2nd, 5th, 10th and so on, so that they are `room` pixels apart.
int naming_step(double cell, double room) {
  for (int power = 1;; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (step * cell >= room) return step;
    }
  }
}

}  // namespace

void draw_grid(Drawing& drawing, const Stage& stage, Colour colour) {
  const Grid& grid = stage.map().grid;
  mark::Lines lines{{}, {colour, 1}};
  if (is_hex(grid.kind())) {
    each_seen_cell(stage, [&](Cell cell) {
      Polyline ring = stage.camera(grid.outline(cell));
      ring.push_back(ring.front());
      lines.lines.push_back(std::move(ring));
    });
  } else {
    const Frame frame = stage.camera(grid.extent()).within(stage.camera.frame);
    const CellBlock block = grid.cells_in(stage.camera.seen().grown(cell_steps));
    const auto crisp = [&](int axis, Coord index) {
      return std::floor(stage.camera.corner[axis] + stage.camera.pixels(index * cell_steps)) + 0.5;
    };
    for (Coord column = block.first.column + 1; column <= block.last.column; ++column) {
      lines.lines.push_back({{crisp(0, column), frame.low.y()}, {crisp(0, column), frame.high.y()}});
    }
    for (Coord row = block.first.row + 1; row <= block.last.row; ++row) {
      lines.lines.push_back({{frame.low.x(), crisp(1, row)}, {frame.high.x(), crisp(1, row)}});
    }
  }
  drawing.add(std::move(lines));
}

bool has_drops(const Stage& stage) {
  const Rect map = stage.map().grid.extent();
  const auto is_on_map = [&](const Plan& corner) { return map.contains(corner); };
  return std::ranges::any_of(
      slabs_under(stage), [&](std::span<const Plan> slab) { return std::ranges::any_of(slab, is_on_map); });
}

bool draw_floor(Drawing& drawing, const Stage& stage) {
  const Frame whole = stage.camera(stage.map().grid.extent());
  std::vector<mark::Art> pictures;
  for (const MapArt& art : stage.map().art) {
    const std::shared_ptr<const MapArt> shared{stage.encounter.map, &art};
    if (art.bottom < stage.storey.top && art.top > stage.storey.bottom && stage.backend.can_show(shared)) {
      pictures.push_back({stage.camera(art.extent), shared});
    }
  }
  if (!whole.meets(stage.camera.frame)) return !pictures.empty();

  const Frame shown = whole.within(stage.camera.frame);
  drawing.add(mark::Clip{shown});
  drawing.add(mark::Rectangle{shown, pictures.empty() ? theme::floor : theme::panel});
  for (const mark::Art& picture : pictures) drawing.add(picture);
  if (stage.map().grid.kind() != GridKind::none && stage.camera.cell >= smallest_cell) {
    if (pictures.empty() && stage.camera.cell >= 2 * smallest_cell) draw_flagstones(drawing, stage);
    draw_grid(drawing, stage, theme::grid);
  }
  if (has_drops(stage)) draw_drops(drawing, stage);
  drawing.add(mark::Clip{stage.camera.frame});
  return !pictures.empty();
}

void draw_cell_names(Drawing& drawing, const Stage& stage, double margin) {
  const Grid& grid = stage.map().grid;
  const Camera& camera = stage.camera;
  const CellBlock block = grid.cells_in(camera.seen());
  const Pixel edge = camera.corner.cwiseMax(camera.frame.low) - Pixel{margin, margin} / 2;
  if (!camera(grid.extent()).meets(camera.frame)) return;
  const auto name = [&](const Pixel& at, std::string text) {
    drawing.add(mark::Text{at, std::move(text), 11, theme::quiet, {0.5, 0.5}});
  };
  const int across = naming_step(camera.cell, block.last.column < 26    ? 14
                                              : block.last.column < 702 ? 22
                                                                        : 34);
  for (std::int32_t column = block.first.column; column <= block.last.column; ++column) {
    if (column % across != 0) continue;
    name({camera(grid.centre({column, block.first.row})).x(), edge.y()}, column_name(column));
  }
  const int down = naming_step(camera.cell, 16);
  for (std::int32_t row = block.first.row; row <= block.last.row; ++row) {
    if ((row + 1) % down != 0) continue;
    name({edge.x(), camera(grid.centre({block.first.column, row})).y()}, std::to_string(row + 1));
  }
}

}  // namespace areacast::render
