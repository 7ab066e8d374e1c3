#include "geometry/board/weld.hpp"

#include <algorithm>

#include "geometry/core/near_segments.hpp"
#include "geometry/core/polygon.hpp"

namespace areacast {
namespace {

/// A point with more segments than this round it is in a scribble, which has no gap worth the search.
constexpr std::size_t most_neighbours = 128;

struct WallPiece {
  Plan a;
  Plan b;
  std::uint32_t id = 0;
  std::uint32_t wall = 0;

  Rect bounds() const { return Rect::between(a, b); }

  bool meets(const Plan& c, const Plan& d) const {
    const auto parts = [](const Plan& p, const Plan& q, const Plan& r, const Plan& s) {
      return Wide{cross(q - p, r - p)} * cross(q - p, s - p) <= 0;
    };
    return bounds().meets(Rect::between(c, d)) && parts(a, b, c, d) && parts(c, d, a, b);
  }

  /// A lattice point on this piece or just across it from `spot`. The nearest point is seldom on the lattice.
  Plan landing_from(const Plan& spot) const {
    const Eigen::Vector2d foot = nearest_on(a, b, spot);
    const Plan low = foot.array().floor().cast<Coord>();
    const auto miss = [&](const Plan& point) { return (point.cast<double>() - foot).squaredNorm(); };
    Plan best = miss(a) < miss(b) ? a : b;
    for (const Plan& step : {Plan{0, 0}, Plan{1, 0}, Plan{0, 1}, Plan{1, 1}}) {
      if (miss(low + step) < miss(best) && meets(spot, low + step)) best = low + step;
    }
    return best;
  }
};

/// The senses and heights that a wall may block.
struct Barrier {
  unsigned senses = 0;
  Coord bottom = 0;
  Coord top = 0;
  bool opens = false;

  static Barrier of(const Obstruction& wall) {
    Senses others = wall.limited;
    for (const Threshold& threshold : wall.thresholds) others.add(threshold.sense);
    unsigned senses = 0;
    for (const Sense sense : {Sense::effect, Sense::sight, Sense::sound, Sense::movement}) {
      senses = senses * 2 + (wall.stops.has(sense) || others.has(sense) ? 1 : 0);
    }
    return {senses, wall.bottom, wall.top,
            wall.kind == ObstructionKind::door || wall.kind == ObstructionKind::window};
  }

  Barrier shared_with(const Barrier& other) const {
    return {senses & other.senses, std::max(bottom, other.bottom), std::min(top, other.top)};
  }
  bool empty() const { return senses == 0 || bottom >= top; }
  bool seals(const Barrier& need) const {
    return opens ? !shared_with(need).empty()
                 : (senses & need.senses) == need.senses && bottom <= need.bottom && top >= need.top;
  }
};

/// Finds the pieces that a wall's point is near, and is not already joined to.
class GapFinder {
 public:
  /// With `only_loose`, a point has just its narrowest gap, and none if anything else touches it.
  GapFinder(const std::vector<Obstruction>& walls, Length reach, bool only_loose)
      : reach_(reach),
        only_loose_(only_loose),
        index_(split_into_pieces(walls), reach),
        closed_(pieces_.size()) {
    find_crowded_ends();
  }

  /// A wall's pieces, in order.
  std::span<const WallPiece> pieces_of(std::size_t wall) const {
    return std::span{pieces_}.subspan(starts_[wall], starts_[wall + 1] - starts_[wall]);
  }
  bool opens(std::size_t wall) const { return barriers_[wall].opens; }

  /// The gaps from `spot`, an end of `own`, the narrowest first. After this call each counts as closed.
  std::vector<Gap> close_gaps(const WallPiece& own, const Plan& spot) {
    std::vector<Gap> gaps;
    if (crowded_[2 * own.id + (spot == own.a ? 0 : 1)] || !gather(own, spot)) return gaps;
    for (spread_from(own, own); !near_.empty() && (!only_loose_ || gaps.empty());) {
      const auto narrowest = std::ranges::min_element(near_, {}, &Neighbour::steps);
      const auto [steps, missed] = *narrowest;
      near_.erase(narrowest);
      gaps.push_back({spot, missed->landing_from(spot), steps});
      closed_[own.id].push_back(missed->id);
      if (!only_loose_) spread_from(*missed, own);
    }
    return gaps;
  }

 private:
  struct Neighbour {
    double steps;
    const WallPiece* piece;
  };

  std::vector<NearSegments::Ends> split_into_pieces(const std::vector<Obstruction>& walls) {
    std::vector<NearSegments::Ends> ends;
    for (const Obstruction& wall : walls) {
      const auto index = static_cast<std::uint32_t>(barriers_.size());
      barriers_.push_back(Barrier::of(wall));
      starts_.push_back(pieces_.size());
      if (wall.solid) continue;
      wall.each_segment([&](const Plan& a, const Plan& b) {
        pieces_.push_back({a, b, static_cast<std::uint32_t>(pieces_.size()), index});
        ends.push_back({a, b});
      });
    }
    starts_.push_back(pieces_.size());
    return ends;
  }

  /// Whether an end surely has too many neighbours. Unlike `gather`, it does not branch on each neighbour.
  bool is_crowded(const WallPiece& own, const Plan& spot) {
    const std::span<const std::uint32_t> ids = index_.around(spot);
    if (ids.size() <= most_neighbours) return false;
    const double surely_near = std::pow(static_cast<double>(reach_.steps) - 0.01, 2);
    const Barrier barrier = barriers_[own.wall];
    std::size_t count = 0;
    for (std::size_t i = 0; i < ids.size() && count <= most_neighbours; ++i) {
      const WallPiece& piece = pieces_[ids[i]];
      const bool counts = ids[i] != own.id && !barrier.shared_with(barriers_[piece.wall]).empty();
      const Eigen::Vector2d run = (piece.b - piece.a).cast<double>();
      const Eigen::Vector2d gap = (spot - piece.a).cast<double>();
      const double share = run.dot(gap) / run.squaredNorm();
      const double clamped = (std::abs(share) - std::abs(share - 1) + 1) / 2;
      const double square = (gap - clamped * run).squaredNorm();
      count += static_cast<std::size_t>(counts) & static_cast<std::size_t>(square < surely_near);
    }
    return count > most_neighbours;
  }

  /// Finds the crowded ends. Gaps must be closed in wall order, but this pass can run in map order, which
  /// keeps a cluster's pieces in the processor's cache.
  void find_crowded_ends() {
    std::vector<std::pair<Coord, std::uint32_t>> ends;
    ends.reserve(2 * pieces_.size());
    for (const WallPiece& piece : pieces_) {
      for (std::uint32_t end = 2 * piece.id; const Plan& spot : {piece.a, piece.b})
        ends.emplace_back(spot.y() / half_cell * 4 * coord_limit + spot.x(), end++);
    }
    std::ranges::sort(ends);
    crowded_.resize(ends.size());
    for (const auto& [place, end] : ends) {
      const WallPiece& piece = pieces_[end / 2];
      crowded_[end] = is_crowded(piece, end % 2 == 0 ? piece.a : piece.b);
    }
  }

  /// Fills `near_`, and says whether there is any gap to examine.
  bool gather(const WallPiece& own, const Plan& spot) {
    near_.clear();
    const Rect around = Rect::around(spot, reach_.steps);
    const std::span<const std::uint32_t> ids = index_.around(spot);
    for (const std::uint32_t id : ids.first(std::min(ids.size(), most_neighbours)))
      __builtin_prefetch(&pieces_[id]);
    for (const std::uint32_t id : ids) {
      const WallPiece& piece = pieces_[id];
      if (id == own.id || !piece.bounds().meets(around)) continue;
      if (barriers_[own.wall].shared_with(barriers_[piece.wall]).empty()) continue;
      const double steps =
          on_segment(piece.a, piece.b, spot) ? 0 : std::sqrt(squared_distance_to(piece.a, piece.b, spot));
      if (steps >= static_cast<double>(reach_.steps)) continue;
      if ((only_loose_ && steps == 0) || near_.size() == most_neighbours) return false;
      __builtin_prefetch(&closed_[id]);
      near_.push_back({steps, &piece});
    }
    return !near_.empty();
  }

  bool is_closed(const WallPiece& one, const WallPiece& other) const {
    return std::ranges::count(closed_[one.id], other.id) + std::ranges::count(closed_[other.id], one.id) > 0;
  }

  /// Takes out of `near_` all that is joined to `start`. A curtain between two walls does not join them.
  void spread_from(const WallPiece& start, const WallPiece& own) {
    for (joined_ = {&start}; !joined_.empty() && !near_.empty();) {
      const WallPiece& link = *joined_.back();
      joined_.pop_back();
      std::erase_if(near_, [&](const Neighbour& other) {
        const WallPiece& piece = *other.piece;
        const bool joins = (link.meets(piece.a, piece.b) || is_closed(link, piece)) &&
                           barriers_[link.wall].seals(barriers_[own.wall].shared_with(barriers_[piece.wall]));
        if (joins) joined_.push_back(&piece);
        return joins;
      });
    }
  }

  Length reach_;
  bool only_loose_;
  std::vector<Barrier> barriers_;
  std::vector<std::size_t> starts_;
  std::vector<WallPiece> pieces_;
  NearSegments index_;
  std::vector<std::vector<std::uint32_t>> closed_;  ///< by piece, the pieces that it is welded to
  std::vector<bool> crowded_;                       ///< for each end of each piece
  std::vector<Neighbour> near_;
  std::vector<const WallPiece*> joined_;
};

/// A wall's points, with a spur out to each wall that one of them misses.
std::vector<Plan> grown(std::span<const WallPiece> pieces, GapFinder& finder, std::vector<Gap>& sealed) {
  std::vector<Plan> points;
  const auto add = [&](const WallPiece& piece, const Plan& spot) {
    points.push_back(spot);
    for (const Gap& gap : finder.close_gaps(piece, spot)) {
      points.insert(points.end(), {gap.to, spot});
      sealed.push_back(gap);
    }
  };
  // The first and the last spur need no return segment.
  add(pieces.front(), pieces.front().a);
  if (points.size() > 1) points.erase(points.begin());
  for (const WallPiece& piece : pieces) add(piece, piece.b);
  if (!sealed.empty() && sealed.back().from == points.back() && sealed.back().to == points.end()[-2]) {
    points.pop_back();
  }
  return points;
}

}  // namespace

std::vector<Gap> weld(std::vector<Obstruction>& obstructions, Length tolerance) {
  GapFinder finder{obstructions, tolerance, false};
  std::vector<Gap> sealed;
  for (const bool doors : {true, false}) {  // so that the walls on both sides find themselves joined
    for (std::size_t i = 0; i < obstructions.size(); ++i) {
      if (finder.opens(i) != doors || finder.pieces_of(i).empty()) continue;
      std::vector<Gap> gaps;
      std::vector<Plan> points = grown(finder.pieces_of(i), finder, gaps);
      if (!gaps.empty()) obstructions[i].points = std::move(points);
      sealed.insert(sealed.end(), gaps.begin(), gaps.end());
    }
  }
  return sealed;
}

std::vector<Gap> loose_ends(const std::vector<Obstruction>& obstructions, Length width) {
  GapFinder finder{obstructions, width, true};
  std::vector<Gap> gaps;
  const auto add = [&](const WallPiece& piece, const Plan& end) {
    for (const Gap& gap : finder.close_gaps(piece, end)) gaps.push_back(gap);
  };
  for (std::size_t i = 0; i < obstructions.size(); ++i) {
    const std::span<const WallPiece> pieces = finder.pieces_of(i);
    if (pieces.empty()) continue;
    add(pieces.front(), pieces.front().a);
    add(pieces.back(), pieces.back().b);
  }
  return gaps;
}

}  // namespace areacast
