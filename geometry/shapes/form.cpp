#include "geometry/shapes/form.hpp"

#include <algorithm>
#include <numbers>

namespace areacast {
namespace {

double own_reach(const Form& form) {
  const double size = real(form.size);
  const double width = real(form.width);
  const double rise = std::max<double>(half_cell, real(form.height) - half_cell);
  double farthest = 0;
  for (const Plan& point : form.points) farthest = std::max(farthest, point.cast<double>().norm());
  switch (form.kind) {
    case FormKind::sphere: return size;
    case FormKind::cone:
      if (form.round_end) return size;
      return form.angle ? size / std::cos(*form.angle * std::numbers::pi / 360) : std::hypot(size, size / 2);
    case FormKind::line: return std::hypot(size, width / 2, width / 2);
    case FormKind::hemisphere: return std::hypot(size, double{half_cell});
    case FormKind::cylinder:
    case FormKind::ring: return std::hypot(size, rise);
    case FormKind::cube: return std::hypot(size / 2, size / 2, std::max<double>(half_cell, size - half_cell));
    case FormKind::square: return std::hypot(size / 2, size / 2, rise);
    case FormKind::box: return std::hypot(size / 2, width / 2, rise);
    case FormKind::wall: return std::hypot(std::max(size, farthest) + width, rise);
    case FormKind::polygon: return std::hypot(farthest, rise);
    case FormKind::pattern: return std::hypot(farthest + cell_steps, rise);
    default: break;
  }
  Length reach = form.parts.front().reach();
  for (std::size_t i = 1; i < form.parts.size() && form.kind != FormKind::difference; ++i) {
    const Length other = form.parts[i].reach();
    reach = form.kind == FormKind::union_of ? std::max(reach, other) : std::min(reach, other);
  }
  return real(reach);
}

}  // namespace

bool Form::stands() const {
  return is_group() ? std::ranges::any_of(parts, &Form::stands) : kind >= FormKind::hemisphere;
}

bool Form::is_round() const {
  if (!plan(offset).isZero()) return false;
  if (is_group()) return std::ranges::all_of(parts, &Form::is_round);
  return kind == FormKind::sphere || kind == FormKind::hemisphere || kind == FormKind::cylinder ||
         kind == FormKind::ring;
}

bool Form::is_ahead() const {
  if (offset.x() < 0 || std::abs(std::remainder(turn, 360)) >= 90) return false;
  switch (kind) {
    case FormKind::cone: return angle.value_or(0) <= 180;
    case FormKind::line: return true;
    case FormKind::wall:
    case FormKind::polygon: return std::ranges::all_of(points, [](const Plan& at) { return at.x() >= 0; });
    case FormKind::cube:
    case FormKind::square:
    case FormKind::box: return 2 * offset.x() >= size.steps;
    case FormKind::union_of: return std::ranges::all_of(parts, &Form::is_ahead);
    case FormKind::intersection: return std::ranges::any_of(parts, &Form::is_ahead);
    case FormKind::difference: return parts.front().is_ahead();
    default: return false;
  }
}

Length Form::reach() const { return {nearest_step(own_reach(*this) + offset.cast<double>().norm())}; }

std::shared_ptr<const Form> resized(const std::shared_ptr<const Form>& form, Length size) {
  if (form->size == size) return form;
  auto other = std::make_shared<Form>(*form);
  other->size = size;
  return other;
}

Length length_along(const std::vector<Plan>& path) {
  double steps = 0;
  for (std::size_t i = 1; i < path.size(); ++i) steps += (path[i] - path[i - 1]).cast<double>().norm();
  return {nearest_step(steps)};
}

}  // namespace areacast
