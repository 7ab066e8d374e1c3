#include "tests/bench/workload.hpp"

namespace areacast::bench {

std::vector<NamedArea> usual_areas() {
  return {{"20-ft sphere", {ShapeKind::sphere, feet(20)}},
          {"60-ft cone", {ShapeKind::cone, feet(60)}},
          {"100-ft line", {ShapeKind::line, feet(100)}},
          {"20-ft cube", {ShapeKind::cube, feet(20)}},
          {"20 by 40-ft cylinder", {.shape = ShapeKind::cylinder, .size = feet(20), .height = feet(40)}},
          {"15-ft aura", {ShapeKind::aura, feet(15)}}};
}

Cell Workload::floor_cell() {
  for (;;) {
    const Cell cell{random_.between(0, map_.grid.columns() - 1), random_.between(0, map_.grid.rows() - 1)};
    if (map_.is_floor(cell)) return cell;
  }
}

Cell Workload::floor_near(Cell cell, int apart) {
  for (;;) {
    const Cell near{cell.column + random_.between(-apart, apart), cell.row + random_.between(-apart, apart)};
    if (map_.is_floor(near)) return near;
  }
}

std::optional<Body> Workload::body_in(Cell cell, Size size) {
  auto body = stand(board_, size, raised(foot_in(map_.grid, cell, size), 0), std::nullopt, map_.grid.kind());
  return body ? std::optional{std::move(*body)} : std::nullopt;
}

std::vector<Area> Workload::areas(const AreaSpec& spec, int count, Measures measures, bool central) {
  measures.grid = map_.grid.kind();
  const bool from_self =
      spec.shape == ShapeKind::cone || spec.shape == ShapeKind::line || spec.shape == ShapeKind::aura;
  std::vector<Area> areas;
  while (std::ssize(areas) < count) {
    const Cell cell = central ? floor_near({map_.grid.columns() / 2, map_.grid.rows() / 2}) : floor_cell();
    const std::optional<Body> user = body_in(cell, Size::medium);
    if (!user) continue;
    Aim aim{.user = &*user};
    if (from_self) {
      aim.heading = random_.between(0, 359);
    } else {
      aim.at = raised(map_.grid.outline(cell)[random_.between(0, 3)], user->anchor.z());
    }
    auto placed = place(board_, spec, aim, measures);
    if (auto* placement = std::get_if<Placement>(&placed)) areas.push_back(std::move(placement->area));
  }
  return areas;
}

std::vector<std::pair<Body, Body>> Workload::pairs(int count, std::optional<Size> size, int apart) {
  const auto someone = [&](Cell cell) {
    return body_in(cell, size.value_or(random_.one_in(5) ? Size::large : Size::medium));
  };
  std::vector<std::pair<Body, Body>> pairs;
  while (std::ssize(pairs) < count) {
    const Cell cell = floor_cell();
    std::optional<Body> one = someone(cell);
    std::optional<Body> other = someone(floor_near(cell, apart));
    if (one && other) pairs.emplace_back(std::move(*one), std::move(*other));
  }
  return pairs;
}

std::vector<std::pair<Point, Point>> Workload::lines(int count) {
  const auto point_in = [&](Cell cell) -> Point {
    return raised(map_.grid.centre(cell), half_cell) +
           Point{random_.between(-240, 240), random_.between(-240, 240), random_.between(-240, 240)};
  };
  std::vector<std::pair<Point, Point>> lines;
  while (std::ssize(lines) < count) {
    const Cell cell = floor_cell();
    const Point from = point_in(cell);
    lines.emplace_back(from, point_in(floor_near(cell)));
  }
  return lines;
}

}  // namespace areacast::bench
