// The score of each token for a use, and of one placement by the rules' own targeting.
#pragma once

#include "sim/study/aim/ranking.hpp"

namespace areacast::aiming {

/// One of the directions that are tried.
struct Bearing {
  std::optional<Where> toward;
  std::optional<double> heading;
  Eigen::Vector3d vector = Eigen::Vector3d::Zero();  ///< the point, or the heading's unit vector

  /// A unit vector, or zero if there is no direction from here.
  Eigen::Vector3d from(const Point& origin) const {
    return toward ? (vector - origin.cast<double>()).normalized() : vector;
  }
  /// The same seen from above, and of any length.
  Eigen::Vector2d over(const Plan& spot) const {
    return toward ? Eigen::Vector2d{vector.head<2>() - spot.cast<double>()} : vector.head<2>();
  }
};

class Scorer {
 public:
  Scorer(const Encounter& encounter, const step::Use& use, const AimOptions& options);

  const Encounter& encounter() const { return encounter_; }
  const step::Use& use() const { return asked_; }
  const Casting& casting() const { return *outcome_.casting; }
  /// The tokens that the use is meant for and could affect.
  const Group& wanted() const { return wanted_; }
  /// The tokens that rule a placement out if it affects them.
  const Group& barred() const { return barred_; }
  /// The directions to try: only the use's own, or none, unless the search picks the direction.
  const std::vector<Bearing>& bearings() const { return bearings_; }
  bool turns() const { return turns_; }
  bool is_stopped() const { return stop_.stop_requested(); }

  /// Whether tokens in a sub-area are scored. A sub-area that strikes only later is not, if another strikes
  /// at once.
  bool counts(SubAreaId sub_area) const;
  /// A token's score in its best sub-area: at least 1 unless the cover is total. More cover never raises it.
  Score score(TokenId token, Cover cover);
  /// A token's term of `Rank::scatter`.
  Coord scatter(TokenId token, const Point& origin, const Eigen::Vector3d& direction) const;

  /// The area with straight lines only, if its origin ends up where it is asked for.
  std::optional<PlacedArea> straight_area(const Pose& pose);
  /// Adds to the terms of `rank` that depend on who is caught. Nothing if it is unsafe or catches no one.
  std::optional<Candidate> judge(const Pose& pose, const PlacedArea& straight, Rank rank);

 private:
  enum class Role { wanted, barred, allowed, bystander };

  Role role_of(TokenId token, const AimOptions& options) const;
  Score score_in(SubAreaId sub_area, TokenId token, Cover cover);
  void list_bearings();
  void set_pose(const Pose& pose);

  const Encounter& encounter_;
  const step::Use& asked_;
  step::Use posed_;
  std::stop_token stop_;
  Goal goal_;
  bool turns_;
  Outcome outcome_;
  CastingRef straight_;  ///< the same casting, of a feature that does not spread
  std::vector<Role> roles_;
  Group wanted_;
  Group barred_;
  std::vector<Bearing> bearings_;
  /// A cache, by sub-area and token, then by cover; 0 until computed.
  std::vector<std::array<Score, 3>> scores_;
};

}  // namespace areacast::aiming
