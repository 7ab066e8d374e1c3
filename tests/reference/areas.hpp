// The reference's areas: where the origin goes, what is covered, and what is reached.
#pragma once

#include <functional>

#include "tests/reference/world.hpp"

namespace areacast::reference {

/// What is asked for. An aura's source is `at_token`, else the user.
struct Request {
  AreaSpec spec;
  const Token* user = nullptr;
  std::optional<Point> at;
  const Token* at_token = nullptr;
  std::optional<Point> toward;
  std::optional<double> heading;
  std::optional<Length> range;
  bool must_see = false;
  bool floating = false;
};

struct Cast {
  AreaSpec spec;
  CubeFace face = CubeFace::side;
  Point direction;
  Point origin;
  bool moved = false;
  std::vector<Point> starts;
  const Token* source = nullptr;  ///< the token that is covered only with `include_origin`
  std::optional<Point> mouth;
};

std::variant<Cast, Misplacement> cast(const World& world, const Request& request);

/// Whether the shape covers a cube. There is no answer when a search in floating point is too close to call,
/// or for the token method's cones and lines, which tests judge by counting their rows.
std::optional<bool> covers(const World& world, const Cast& area, const Point& centre, Coord half);
std::optional<bool> covers_cell(const World& world, const Cast& area, const Point& centre);

/// The cover of some cubes that are covered: `total` if none is affected.
Cover cover(const World& world, const Cast& area, const std::vector<Block>& cubes);

bool has_line(const World& world, const Token& from, const Token& to, Sense sense);
Cover cover_between(const World& world, const Token& from, const Token& to);

}  // namespace areacast::reference
