// Items round a point, filed by the directions that may catch them, so that each direction tries only a few.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace areacast::aiming {

/// Holds its working memory from one use to the next.
class DirectionIndex {
 public:
  /// An item's index in the caller's list.
  using Item = std::uint32_t;

  void clear();
  /// Files an item under each direction whose ray passes within `width` of `offset`, if the ray starts
  /// `behind` the point. Items come in rising order, and one may come several times running.
  void add(Item item, const Eigen::Vector2d& offset, double width, double behind);
  /// The items filed under `direction`, of any length, and some others, in order. A zero direction gives all.
  std::span<const Item> toward(const Eigen::Vector2d& direction) const {
    return wedges_[direction.isZero(0) ? count : wedge_of(direction)];
  }

 private:
  static constexpr std::size_t count = 128;

  static std::size_t wedge_of(const Eigen::Vector2d& direction);

  std::array<std::vector<Item>, count + 1> wedges_;  ///< clockwise from east; the last has every item
};

}  // namespace areacast::aiming
