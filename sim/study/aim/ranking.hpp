// How placements are put in order, and the best ones so far.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>

#include "sim/study/aim.hpp"

namespace areacast::aiming {

/// A score in billionths. Whole numbers add up the same in any order, so ties are exact.
using Worth = std::int64_t;
inline constexpr double worth_unit = 1e9;

/// Tokens, in rising order.
using Group = boost::container::small_vector<TokenId, 16>;

/// The least is the best. A rank with terms left as they start is a bound on those that fill them in.
struct Rank {
  Worth shortfall = 0;  ///< minus the score
  int friends = 0;
  Coord height = 0;
  bool off_map = false;
  int bystanders = 0;
  Coord scatter = 0;              ///< the squared distances of those caught from its middle, or from its axis
  std::array<Coord, 4> serial{};  ///< y, x, z and the direction's number: no two candidates tie

  auto operator<=>(const Rank&) const = default;
  double score() const { return static_cast<double>(-shortfall) / worth_unit; }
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

/// Candidates in order, less each that catches only some or all of what a better one does.
class BestPlacements {
 public:
  explicit BestPlacements(std::size_t places) : places_(places) {}

  /// Whether this rank would take a place, as things stand.
  bool admits(const Rank& rank) const { return all_.size() < places_ || rank < all_[places_ - 1].rank; }
  /// Whether anything of no better rank that catches no others is outdone for good.
  bool outdoes(const Rank& rank, const Group& caught) const {
    for (const Candidate& other : all_) {
      if (rank < other.rank) break;
      if (std::ranges::includes(other.caught, caught)) return true;
    }
    return false;
  }
  void add(const Candidate& candidate) {
    if (outdoes(candidate.rank, candidate.caught)) return;
    std::erase_if(all_, [&](const Candidate& other) {
      return candidate.rank < other.rank && std::ranges::includes(candidate.caught, other.caught);
    });
    all_.insert(std::ranges::upper_bound(all_, candidate.rank, {}, &Candidate::rank), candidate);
  }
  std::span<const Candidate> placed() const { return {all_.data(), std::min(places_, all_.size())}; }

 private:
  std::size_t places_;
  std::vector<Candidate> all_;  ///< also those past the last place, which move up when others are outdone
};

}  // namespace areacast::aiming
