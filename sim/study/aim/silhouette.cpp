#include "sim/study/aim/silhouette.hpp"

#include <numbers>

namespace areacast::aiming {

Silhouette::Silhouette(const Piece& east, const Plan& origin, Coord slack)
    : slack_(static_cast<double>(slack)) {
  const Rect tight = plan(east.bounds()).grown(rounding);
  middle_ = (tight.low + tight.high - 2 * origin).cast<double>() / 2;
  half_ = (tight.high - tight.low).cast<double>() / 2;
  const Box bounds = east.bounds().grown(2 * (slack + rounding));
  const double pitch = static_cast<double>(plan(Point{bounds.high - bounds.low}).maxCoeff()) / side;
  corner_ = (plan(bounds.low) - origin).cast<double>();
  per_step_ = 1 / pitch;
  const double near = rounding + (slack_ + pitch / 2) * std::numbers::sqrt3;
  for (std::size_t index = 0; index < marked_.size(); ++index) {
    const std::size_t row = index / side;
    Eigen::Vector3d point =
        bounds.low.cast<double>() +
        Eigen::Vector3d{static_cast<double>(index % side) + 0.5, static_cast<double>(row) + 0.5, 0} * pitch;
    while (point.z() <= static_cast<double>(bounds.high.z()) + pitch && !marked_[index]) {
      const double gap = east.gap(point);
      marked_[index] = gap <= near;
      point.z() += std::max(pitch, gap - near);
    }
  }
}

}  // namespace areacast::aiming
