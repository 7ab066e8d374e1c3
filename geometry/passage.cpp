#include "geometry/passage.hpp"

#include "geometry/lines.hpp"
#include "geometry/space.hpp"

namespace areacast {
namespace {

/// Halves the leg until the walls on its left and right are seen to be apart, or to face each other.
bool is_pinched(const Passage& passage, const Position& from, const Position& to, const Position& ahead) {
  const Position right{-ahead.y(), ahead.x(), 0};
  for (const double side : {-1.0, 1.0}) {
    const Point first = nearest_point(from + side * right - ahead / 2);  // the halves overlap
    const Point last = nearest_point(to + side * right + ahead / 2);
    if (is_clear(passage.board, first, last, passage.sense)) return false;
  }
  if ((to - from).head<2>().squaredNorm() <= ahead.squaredNorm()) return true;
  const Position middle = (from + to) / 2;
  return is_pinched(passage, from, middle, ahead) || is_pinched(passage, middle, to, ahead);
}

}  // namespace

bool Passage::is_free(const Point& point) const {
  return point.z() >= 0 && areacast::is_free(board, point, sense);
}

bool Passage::is_open(const Point& from, const Point& to) const {
  if (backward) return Passage{board, sense, room}.is_open(to, from);
  if (is_blocked(board, from, to, sense)) return false;
  if (room == 0 || plan(from) == plan(to)) return true;
  const Position ahead =
      raised(plan(to) - plan(from), 0).cast<double>().normalized() * static_cast<double>(room);
  return !is_pinched(*this, from.cast<double>(), to.cast<double>(), ahead);
}

}  // namespace areacast
