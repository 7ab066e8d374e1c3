#include "geometry/core/near_segments.hpp"

#include <numeric>

namespace areacast {
namespace {

/// A leaf with no more segments than this is not split.
constexpr std::size_t few_segments = 32;
/// A leaf is not split if its segments are this many times its width, which bounds how often they are copied.
constexpr Coord most_leaves_crossed = 16;

}  // namespace

NearSegments::NearSegments(std::vector<Ends> segments, Length reach)
    : segments_(std::move(segments)), reach_(reach.steps), nodes_(1) {
  Node& root = nodes_.front();
  root.members.resize(segments_.size());
  std::iota(root.members.begin(), root.members.end(), 0);
  for (const auto& [a, b] : segments_) root.rect = root.rect.joined(Rect::between(a, b));
}

bool NearSegments::is_worth_splitting(const Node& node) const {
  const Coord width = (node.rect.high - node.rect.low).maxCoeff();
  if (node.members.size() <= few_segments || width <= reach_) return false;
  const auto is_short = [&](std::uint32_t i) {
    return (segments_[i].b - segments_[i].a).cwiseAbs().maxCoeff() < most_leaves_crossed * width;
  };
  return 8 * std::ranges::count_if(node.members, is_short) > std::ssize(node.members);
}

NearSegments::Node NearSegments::part_of(const Node& node, const Rect& rect) const {
  const Rect near = rect.grown(reach_);
  const Plan size = near.high - near.low;
  Node part{rect};
  for (const std::uint32_t i : node.members) {
    const auto& [a, b] = segments_[i];
    if (!Rect::between(a, b).meets(near)) continue;
    const Plan run = b - a;
    const Coord twice_off_middle = std::abs(cross(run, near.low + near.high - 2 * a));
    if (twice_off_middle <= std::abs(run.x()) * size.y() + std::abs(run.y()) * size.x())
      part.members.push_back(i);
  }
  return part;
}

std::span<const std::uint32_t> NearSegments::around(const Plan& spot) {
  std::size_t at = 0;
  while (!nodes_[at].is_final) {
    if (const std::size_t first = nodes_[at].children; first != 0) {
      at = nodes_[first].rect.contains(spot) ? first : first + 1;
    } else if (is_worth_splitting(nodes_[at])) {
      const Node whole{nodes_[at].rect, std::move(nodes_[at].members)};
      int axis = 0;
      const Coord width = (whole.rect.high - whole.rect.low).maxCoeff(&axis);
      Rect lower = whole.rect;
      Rect upper = whole.rect;
      lower.high[axis] = lower.low[axis] + width / 2;
      upper.low[axis] = lower.high[axis] + 1;
      nodes_[at].children = nodes_.size();
      for (const Rect& half : {lower, upper}) nodes_.push_back(part_of(whole, half));
    } else {
      nodes_[at].is_final = true;
    }
  }
  return nodes_[at].members;
}

}  // namespace areacast
