#include "tests/bench/rival.hpp"

#include <utility>

namespace areacast::bench {
namespace {

std::uint32_t narrow(std::size_t index) { return static_cast<std::uint32_t>(index); }

/// How many corners are blocked, up to `most`, which also stands for a cube that is not reached.
int blocked_corners(Rays& rays, const Point& eye, const Cube& cube, int most) {
  rays.clear();
  std::size_t corners = 0;
  for (int corner = 1; corner < cube.samples(); ++corner) {
    if (cube.keeps(corner)) corners = rays.add(eye, cube.sample(corner)) + 1;
  }
  rays.cast();
  int blocked = 0;
  for (std::size_t line = 0; line < corners && blocked < most; ++line) blocked += rays.blocked(line) ? 1 : 0;
  if (blocked == most || std::cmp_less(blocked, corners)) return blocked;
  if (!cube.keeps(0)) return most;
  rays.clear();
  rays.add(eye, cube.centre);
  rays.cast();
  return rays.blocked(0) ? most : blocked;
}

}  // namespace

void RayLighting::add_straight(Rays& rays, const Point& start, const Point& offset, int sample) {
  for (const std::uint32_t i : dark_) {
    each_layer(stacks_[i].covered & ~lit_[i] & (*kept_[i])[sample], [&](int layer) {
      const auto line = narrow(rays.add(start, raised(centres_[i], Layer{layer}.centre()) + offset));
      waiting_.push_back({i, 1U << layer, line});
    });
  }
}

/// Takes a corner with the one over it. Samples share a level leg where they can, and an upright leg is cast
/// only where something could stop it.
void RayLighting::add_legs(Rays& rays, const Mesh& mesh, const Route& route, const Cube& form, int sample) {
  for (const std::uint32_t i : dark_) {
    Point elbow = raised(centres_[i] + plan(form.sample(sample)), -1);
    std::uint32_t level_leg = 0;
    const auto add = [&](int layer, int index) {
      if ((((*kept_[i])[index] >> layer) & 1) == 0) return;
      const Coord z = Layer{layer}.centre() + form.sample(index).z();
      if (elbow.z() != route.legs->height_for(z)) {
        elbow.z() = route.legs->height_for(z);
        level_leg = narrow(rays.add(raised(plan(route.start), elbow.z()), elbow));
      }
      const bool climbs = mesh.has_level_faces && z != elbow.z();
      waiting_.push_back({i, 1U << layer, level_leg, climbs ? index : -1});
    };
    each_layer(stacks_[i].covered & ~lit_[i], [&](int layer) {
      add(layer, sample);
      if (sample > 0) add(layer, sample + form.samples() / 2);
    });
  }
}

/// Casts the lines, and then the upright legs of those that are clear.
void RayLighting::collect(Rays& rays, const Area& area, const Cube& form) {
  rays.cast();
  std::size_t climbing = 0;
  for (const Waiting& each : waiting_) {
    if ((lit_[each.stack] & each.layer) != 0 || rays.blocked(each.line)) continue;
    if (each.upright_leg < 0) {
      lit_[each.stack] |= each.layer;
    } else {
      waiting_[climbing++] = each;
    }
  }
  waiting_.resize(climbing);
  rays.clear();
  for (auto& [stack, layer, line, upright_leg] : waiting_) {
    const Point sample =
        raised(centres_[stack], Layer{std::countr_zero(layer)}.centre()) + form.sample(upright_leg);
    line = narrow(rays.add(raised(plan(sample), area.legs->height_for(sample.z())), sample));
  }
  rays.cast();
  for (const Waiting& each : waiting_) {
    if ((lit_[each.stack] & each.layer) == 0 && !rays.blocked(each.line)) lit_[each.stack] |= each.layer;
  }
}

const std::vector<LayerMask>& RayLighting::light(Rays& rays, const Mesh& mesh, const Board& board,
                                                 const Grid& grid, const Area& area, LayerRange layers) {
  stacks_ = shapes_.covered_cells(board, grid, area, layers);
  lit_.assign(stacks_.size(), 0);
  centres_.resize(stacks_.size());
  kept_.resize(stacks_.size());
  dark_.resize(stacks_.size());
  for (std::uint32_t i = 0; i < stacks_.size(); ++i) {
    centres_[i] = grid.centre(stacks_[i].cell);
    kept_[i] = &shapes_.kept(stacks_[i]);
    dark_[i] = i;
  }
  const Cube form{.centre = Point::Zero(), .grid = grid.kind()};
  const int last_sample = area.legs ? form.samples() / 2 : form.samples() - 1;
  for (const Point& start : area.starts) {
    for (int sample = 0; sample <= last_sample && !dark_.empty(); ++sample) {
      rays.clear();
      waiting_.clear();
      if (area.legs) {
        add_legs(rays, mesh, {start, area.legs}, form, sample);
      } else {
        add_straight(rays, start, form.sample(sample), sample);
      }
      collect(rays, area, form);
      std::erase_if(dark_, [&](std::uint32_t i) { return lit_[i] == stacks_[i].covered; });
    }
  }
  return lit_;
}

bool ray_has_line(Rays& rays, const Body& from, const Body& to) {
  const auto any_clear = [&](const Point& eye, std::span<const Point> points) {
    rays.clear();
    for (const Point& point : points) rays.add(eye, point);
    rays.cast();
    for (std::size_t line = 0; line < points.size(); ++line) {
      if (!rays.blocked(line)) return true;
    }
    return false;
  };
  return any_clear(from.anchor, {&to.anchor, 1}) ||
         std::any_of(from.outline.begin(), from.outline.end(),
                     [&](const Point& eye) { return any_clear(eye, to.outline); });
}

Cover ray_cover_between(Rays& rays, const Body& from, const Body& to) {
  if (!ray_has_line(rays, from, to)) return Cover::total;
  const int corners = to.cubes.front().samples() - 1;
  int fewest = corners / 2 + 1;  // this many or more is three-quarters
  for (const Point& eye : from.outline) {
    for (const Cube& cube : to.cubes) {
      if (!cube.buried) fewest = blocked_corners(rays, eye, cube, fewest);
      if (fewest == 0) return Cover::none;
    }
  }
  return fewest <= corners / 2 ? Cover::half : Cover::three_quarters;
}

}  // namespace areacast::bench
