// How placements are put in order, and the best ones so far.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>

#include "sim/study/aim.hpp"

namespace areacast::aiming {

/// A score in billionths. Whole numbers add up the same in any order, so ties are exact.
using Score = std::int64_t;
inline constexpr double score_unit = 1e9;

/// Tokens, in rising order.
using Group = boost::container::small_vector<TokenId, 16>;

/// The least rank is the best. With some terms left at their defaults, a rank is a lower bound on every rank
/// that fills them in.
struct Rank {
  Score negated_score = 0;  ///< negated so that less is better
  int friends = 0;
  Coord height = 0;
  bool off_map = false;
  int bystanders = 0;
  /// Sums the squared distances of the caught tokens from the area's middle or axis.
  Coord scatter = 0;
  std::array<Coord, 4> tie_break{};  ///< y, x, z and the direction's number: no two candidates tie

  auto operator<=>(const Rank&) const = default;
  double score() const { return static_cast<double>(-negated_score) / score_unit; }
};

/// What is filled in to make a use concrete.
struct Pose {
  std::optional<Where> at;
  std::optional<Where> toward;
  std::optional<double> heading;
};

struct Candidate {
  Rank rank;
  Group caught;
  Pose pose;
};

/// The best candidates in order. A candidate is dropped if a better one catches every token that it does.
class BestPlacements {
 public:
  explicit BestPlacements(std::size_t places) : places_(places) {}

  /// Whether this rank would be among the best so far.
  bool admits(const Rank& rank) const { return all_.size() < places_ || rank < all_[places_ - 1].rank; }
  /// Whether a candidate that ranks at least as well as `rank` already catches all of `caught`.
  bool dominates(const Rank& rank, const Group& caught) const {
    for (const Candidate& other : all_) {
      if (rank < other.rank) break;
      if (std::ranges::includes(other.caught, caught)) return true;
    }
    return false;
  }
  void add(const Candidate& candidate) {
    if (dominates(candidate.rank, candidate.caught)) return;
    std::erase_if(all_, [&](const Candidate& other) {
      return candidate.rank < other.rank && std::ranges::includes(candidate.caught, other.caught);
    });
    all_.insert(std::ranges::upper_bound(all_, candidate.rank, {}, &Candidate::rank), candidate);
  }
  std::span<const Candidate> placed() const { return {all_.data(), std::min(places_, all_.size())}; }

 private:
  std::size_t places_;
  /// Includes candidates past the last place, which move up when others are dominated.
  std::vector<Candidate> all_;
};

}  // namespace areacast::aiming
