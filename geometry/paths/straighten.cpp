// Straightens a chain of waypoints. Its length is convex in how far each waypoint slides along its edge, so
// weighted least squares, repeated with each leg weighing the inverse of its length (Weiszfeld), closes in on
// the least.
#include <algorithm>

#include "geometry/paths/path_search.hpp"

namespace areacast::paths {
namespace {

constexpr int most_rounds = 16;
/// In steps. A round that gains less is the last.
constexpr double least_gain = 0.02;

/// How far each waypoint should slide. The system is tridiagonal, so one sweep in each direction solves it.
std::vector<double> best_slides(const Chain& chain) {
  std::vector<double> slides(chain.size(), 0);
  std::vector<double> ties(chain.size(), 0);  // the share of the next waypoint's slide that is added
  for (std::size_t i = 1; i + 1 < chain.size(); ++i) {
    const Waypoint& waypoint = chain[i];
    const Position behind = chain[i - 1].at - waypoint.at;
    const Position beyond = chain[i + 1].at - waypoint.at;
    const double before = 1 / std::max(behind.norm(), 1.0);
    const double after = 1 / std::max(beyond.norm(), 1.0);
    const double pull = waypoint.along.dot(before * behind + after * beyond);
    if ((pull > 0 ? waypoint.ahead : waypoint.back) <= 0) continue;  // already at the end of its edge
    const double tie = before * waypoint.along.dot(chain[i - 1].along);
    const double pivot = before + after - tie * ties[i - 1];
    slides[i] = (pull + tie * slides[i - 1]) / pivot;
    ties[i] = after * waypoint.along.dot(chain[i + 1].along) / pivot;
  }
  for (std::size_t i = chain.size() - 1; i-- > 0;) slides[i] += ties[i] * slides[i + 1];
  return slides;
}

Chain slid(Chain chain, const std::vector<double>& slides, double share) {
  for (std::size_t i = 0; i < chain.size(); ++i) {
    Waypoint& waypoint = chain[i];
    const double slide = std::clamp(slides[i] * share, -waypoint.back, waypoint.ahead);
    waypoint.at += slide * waypoint.along;
    waypoint.back += slide;
    waypoint.ahead -= slide;
  }
  return chain;
}

bool is_open(const Passage& passage, const Chain& chain) {
  std::optional<PassableWalls> passable = PassableWalls::terrain_and_proximity;
  for (std::size_t i = 1; i < chain.size(); ++i) {
    passable = travel(passage, chain[i - 1], chain[i], *passable);
    if (!passable) return false;
    if (i + 1 < chain.size() && !chain[i].is_usable(passage)) return false;
  }
  return true;
}

}  // namespace

double length_of(const Chain& chain) {
  double length = 0;
  for (std::size_t i = 1; i < chain.size(); ++i) length += (chain[i].at - chain[i - 1].at).norm();
  return length;
}

Chain straightened(const Passage& passage, Chain chain) {
  bool gained = true;
  for (int round = 0; gained && round < most_rounds; ++round) {
    const std::vector<double> slides = best_slides(chain);
    gained = false;
    for (const double share : {1.0, 0.5, 0.25}) {
      Chain next = slid(chain, slides, share);
      gained = length_of(next) < length_of(chain) - least_gain && is_open(passage, next);
      if (!gained) continue;
      chain = std::move(next);
      break;
    }
  }
  return chain;
}

}  // namespace areacast::paths
