#include "tests/reference/awkward.hpp"

#include <cstdlib>
#include <sstream>

namespace areacast::reference {

bool is_long_run() { return std::getenv("AREACAST_LONG") != nullptr; }

std::ranges::iota_view<int, int> seeds(int quick, int thorough) {
  const char* setting = std::getenv("AREACAST_LONG");
  if (setting == nullptr) return std::views::iota(0, quick);
  std::istringstream text{setting};
  Coord shard = 0;
  Coord shards = 0;
  char slash = 0;
  text >> shard >> slash >> shards;
  if (!text.eof() || slash != '/' || shard < 1 || shard > shards || shards > 1000)
    throw std::invalid_argument{"AREACAST_LONG is a shard and their number, such as 1/1 or 3/8, up to 1000"};
  return std::views::iota(static_cast<int>(thorough * (shard - 1) / shards),
                          static_cast<int>(thorough * shard / shards));
}

Awkward::Awkward(int seed, GridKind grid) : random_(seed), kind_(grid) {
  if (one_in(5))
    first_ = {grid_limit - cells - static_cast<int>(between(0, 1)), among({0, 77, grid_limit - cells})};
  flat_ = one_in(4);
}

Plan Awkward::spot() {
  if (!used_.empty() && one_in(3)) {
    // On a wall's end, between two ends, or in line with them.
    const Plan a = used_[between(0, std::ssize(used_) - 1)];
    const Plan b = used_[between(0, std::ssize(used_) - 1)];
    Plan in_line = a + (b - a) * among({0, 0, 1, -1, -2}) / 2;
    if (in_line.minCoeff() >= 0) return in_line;
  }
  const Cell cell{first_.column + static_cast<int>(between(0, cells - 1)),
                  first_.row + static_cast<int>(between(0, cells - 1))};
  const Point centre = World{.rules = {.grid = kind_}}.cell_centre(cell, 0);
  if (is_hex(kind_) && one_in(2))
    return plan(centre) +
           (one_in(2) ? hex_corners(kind_)[between(0, 5)] : drawn_in_hex(kind_)[between(0, 5)]);
  const auto part = [&]() -> Coord {
    if (one_in(10)) return between(-250, 250);
    return among({-250, -250, -250, 0, 0, 240, -240}) + (one_in(12) ? between(-2, 2) : 0);
  };
  return plan(centre) + Plan{part(), part()};
}

Coord Awkward::height() {
  if (one_in(10)) return between(0, 1500);
  return among({0, 10, 250, 250, 490, 500, 500, 510, 750, 1000, 1250}) + (one_in(12) ? 1 : 0);
}

Point Awkward::point() {
  const Plan place = spot();
  return raised(place, one_in(2) ? 250 : height());
}

Size Awkward::size() {
  return one_in(2) ? Size::medium
                   : among({Size::tiny, Size::small, Size::large, Size::large, Size::huge, Size::gargantuan});
}

std::vector<Plan> Awkward::path(bool closed) {
  const Plan start = spot();
  if (closed && !one_in(3)) {
    const Plan size = Plan{between(1, 6), between(1, 6)} * 250;
    return {start, start + Plan{size.x(), 0}, start + size, start + Plan{0, size.y()}};
  }
  std::vector<Plan> points{start};
  for (Coord more = closed ? between(2, 5) : between(1, 3); more > 0; --more) {
    const Plan step = Plan{between(-2, 2), between(-2, 2)} * among({250, 500});
    points.push_back(one_in(6) ? spot() : Plan{points.back() + step});
  }
  return points;
}

Obstruction Awkward::obstruction(bool special) {
  Obstruction wall;
  wall.solid = one_in(3);
  wall.points = path(wall.solid);
  used_.insert(used_.end(), wall.points.begin(), wall.points.end());
  if (one_in(25)) {
    // Far longer than the board, so that products need more than 32 bits.
    const Plan run = Plan{between(-3, 3), between(-3, 3)} * among({20'000, 1'500'000});
    wall.points = {wall.points.front() + run, wall.points.front() - run + Plan{between(0, 1), 0}};
    if (wall.solid)
      wall.points.emplace_back(wall.points.back() + Plan{between(-9000, 9000), between(-9000, 9000)});
  }
  if (!flat_ && !one_in(3)) {
    wall.bottom = one_in(2) ? 0 : height();
    if (!one_in(5)) wall.top = std::max(height(), wall.bottom + among({1, 100, 250}));
  }
  if (one_in(8))
    wall.stops =
        among<Senses>({{Sense::sight}, {Sense::effect}, {Sense::half_cover}, {Sense::three_quarters_cover}});
  wall.starts_open = one_in(15);
  if (!special || one_in(3)) return wall;
  if (one_in(2)) wall.limited = among<Senses>({{Sense::sight}, {Sense::sight, Sense::effect}});
  if (one_in(3)) wall.one_way = among({OneWay::stops_from_left, OneWay::stops_from_right});
  if (one_in(3)) wall.thresholds = {{among({Sense::effect, Sense::sight}), {250 * between(1, 8)}, one_in(3)}};
  return wall;
}

std::vector<Obstruction> Awkward::obstructions(bool special) {
  std::vector<Obstruction> walls;
  for (Coord count = between(1, one_in(4) ? 40 : 12); count > 0; --count) {
    walls.push_back(obstruction(special));
    if (one_in(12)) walls.push_back(walls.back());
  }
  return walls;
}

Measures Awkward::measures() {
  return {.coverage = one_in(8) ? Coverage::token : Coverage::centre,
          .diagonals = among({Diagonals::equal, Diagonals::alternating, Diagonals::euclidean}),
          .grid_radius = one_in(5),
          .grid = kind_,
          .round_cones = one_in(5)};
}

AreaSpec Awkward::spec() {
  AreaSpec spec{.shape = static_cast<ShapeKind>(between(0, 5)),
                .size = {one_in(6) ? between(1, 3000) : 500 * between(1, 6)},
                .width = {among({500, 500, 1000, 101})},
                .height = {among({250, 1000, 4000})},
                .from = among({CylinderFrom::ground, CylinderFrom::top}),
                .include_origin = one_in(4)};
  if (one_in(2)) spec.face = among({CubeFace::side, CubeFace::bottom, CubeFace::top});
  if (one_in(3))
    spec.offset = Plan{between(-1, 1), between(-1, 1)} * std::min<Coord>(250, spec.size.steps / 2);
  return spec;
}

Request Awkward::request(const Token& user, const Token& other) {
  Request request{.spec = spec(), .user = &user, .must_see = one_in(8), .floating = one_in(4)};
  if (!one_in(3)) {
    if (one_in(4)) request.at_token = &other;
    request.at = request.at_token != nullptr ? other.anchor : point();
    if (one_in(3) && (request.spec.shape != ShapeKind::aura || request.at_token != nullptr))
      request.user = nullptr;
  }
  if (one_in(5)) request.range = Length{500 * between(0, 6)};
  if (one_in(2)) {
    request.toward =
        one_in(10) ? Point{request.at.value_or(user.anchor) + Point{0, 0, among({500, -100})}} : point();
    request.toward->z() = std::abs(request.toward->z());
  } else if (!one_in(8)) {
    request.heading = static_cast<double>(one_in(2) ? 45 * between(-8, 8) : between(0, 359));
  }
  return request;
}

}  // namespace areacast::reference
