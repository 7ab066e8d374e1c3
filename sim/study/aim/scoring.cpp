#include "sim/study/aim/scoring.hpp"

#include <Eigen/Geometry>
#include <algorithm>
#include <utility>

#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/odds.hpp"
#include "sim/rules/queries/perception.hpp"
#include "sim/rules/queries/place_area.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast::aiming {
namespace {

constexpr int whole_degrees = 360;
/// No token scores more than this, so that the sum over any number of them fits.
constexpr double most_damage = 100'000;

CastingRef without_spreading(const CastingRef& casting) {
  if (!casting->feature().spreads) return casting;
  auto feature = std::make_shared<Feature>(casting->feature());
  feature->spreads = false;
  feature->tiers.clear();
  auto straight = std::make_shared<Casting>(*casting);
  straight->owned.base = std::move(feature);
  return straight;
}

}  // namespace

Scorer::Scorer(const Encounter& encounter, const step::Use& use, const AimOptions& options)
    : encounter_(encounter),
      asked_(use),
      posed_(use),
      stop_(options.stop),
      goal_(goal_for(use, options)),
      turns_(seeks_direction(use)),
      outcome_{.casting = cast(encounter, use, use.feature)},
      straight_(without_spreading(outcome_.casting)),
      scores_(encounter.tokens.size() * (outcome_.casting->sub_areas.size() + 1)) {
  if (!use.maneuvers.empty()) outcome_.maneuver = cast(encounter, use, use.maneuvers.front(), 1);
  const Feature& feature = casting().feature();
  for (std::size_t index = 0; index < encounter.tokens.size(); ++index) {
    const auto token = static_cast<TokenId>(index);
    const Role role = roles_.emplace_back(role_of(token, options));
    // Whom an aura takes depends on its source, and an area with a count may pass a friend over.
    const bool listed = role == Role::wanted || (role == Role::barred && !feature.target.count);
    if (listed && !feature.is_aura() && area_takes(encounter, use, feature, std::nullopt, token))
      (role == Role::wanted ? wanted_ : barred_).push_back(token);
  }
  list_bearings();
}

Scorer::Role Scorer::role_of(TokenId token, const AimOptions& options) const {
  if (is_meant_for(encounter_, asked_, token)) return Role::wanted;
  const Attitude wrong = does_good(*asked_.feature) ? Attitude::hostile : Attitude::friendly;
  if (!encounter_[token].present || !asked_.by || attitude(encounter_, *asked_.by, token) != wrong)
    return Role::bystander;
  const bool allowed =
      std::ranges::contains(options.allowed, token) || (options.allow_friends && token != asked_.by);
  return allowed ? Role::allowed : Role::barred;
}

void Scorer::list_bearings() {
  const auto add = [&](const std::optional<Where>& toward, std::optional<double> heading) {
    Bearing& bearing = bearings_.emplace_back(Bearing{toward, heading});
    if (toward) bearing.vector = point_of(encounter_, *toward, asked_.by).cast<double>();
    if (heading) bearing.vector = heading_direction(*heading).cast<double>().normalized();
  };
  if (!turns_) return add(asked_.toward, asked_.heading);
  for (const TokenId token : encounter_.present()) {
    if (token != asked_.by || asked_.at || seeks_origin(asked_)) add(token, std::nullopt);
  }
  for (int degrees = 0; degrees < whole_degrees; ++degrees) add(std::nullopt, degrees);
}

bool Scorer::counts(SubAreaId sub_area) const { return !strikes_later(casting().feature(), sub_area); }

Score Scorer::score(TokenId token, Cover cover) {
  Score most = 0;
  for (std::size_t sub_area = 0; sub_area <= casting().sub_areas.size(); ++sub_area)
    most = std::max(most, score_in(static_cast<SubAreaId>(sub_area), token, cover));
  return most;
}

Score Scorer::score_in(SubAreaId sub_area, TokenId token, Cover cover) {
  if (cover == Cover::total || !counts(sub_area)) return 0;
  const std::size_t row = std::to_underlying(sub_area) * encounter_.tokens.size() + std::to_underlying(token);
  Score& cached = scores_[row][std::to_underlying(cover)];
  if (cached != 0) return cached;
  double value = 1;
  if (goal_ != Goal::targets) {
    const Odds odds = odds_of(encounter_, asked_, outcome_, {token, cover, sub_area});
    const Token& target = encounter_[token];
    const double cap = target.hp() ? static_cast<double>(*target.hp() + target.temp_hp) : most_damage;
    double mean = 0;
    for (const auto& [damage, chance] : odds.damage.chances())
      mean += chance * std::min({static_cast<double>(damage), cap, most_damage});
    value = goal_ == Goal::drops ? odds.drop_chance : mean;
  }
  return cached = std::max<Score>(1, std::llround(value * score_unit));
}

Coord Scorer::scatter(TokenId token, const Point& origin, const Eigen::Vector3d& direction) const {
  const Point offset = encounter_[token].body->anchor - origin;
  return turns_ ? nearest_step(offset.cast<double>().cross(direction).squaredNorm())
                : plan(offset).squaredNorm();
}

void Scorer::set_pose(const Pose& pose) {
  posed_.at = pose.at;
  posed_.toward = pose.toward;
  posed_.heading = pose.heading;
}

std::optional<PlacedArea> Scorer::straight_area(const Pose& pose) {
  set_pose(pose);
  auto area = place_area(encounter_, posed_, *straight_);
  const bool origin_sought = pose.at && !asked_.at;
  if (!area || (origin_sought && area->placement.moved_by)) return std::nullopt;
  return std::move(*area);
}

std::optional<Candidate> Scorer::judge(const Pose& pose, const PlacedArea& straight, Rank rank) {
  const Box bounds = straight.area().centre_bounds();
  const auto cover_of = [&](TokenId token) {
    const Body& body = *encounter_[token].body;
    return bounds.meets(body.box) ? straight.exposure(token, body) : std::nullopt;
  };
  for (const TokenId token : barred_) {
    if (cover_of(token).value_or(Cover::total) != Cover::total) return std::nullopt;
  }
  // A path round corners is costly to find, and adds nothing where straight lines meet no cover.
  const auto has_cover = [&](TokenId token) { return cover_of(token).value_or(Cover::none) != Cover::none; };
  const bool spreads = straight_ != outcome_.casting && std::ranges::any_of(encounter_.present(), has_cover);
  Outcome found{.casting = spreads ? outcome_.casting : straight_};
  set_pose(pose);
  if (find_targets(encounter_, posed_, found)) return std::nullopt;

  Candidate candidate{rank, {}, pose};
  const Point origin =
      pose.at ? point_of(encounter_, *pose.at, asked_.by) : encounter_[*asked_.by].body->anchor;
  const Eigen::Vector3d direction = bearings_[rank.tie_break.back()].from(origin);
  for (const Result& result : found.results) {
    const Role role = roles_[std::to_underlying(result.token)];
    if (role == Role::barred) return std::nullopt;
    if (role == Role::allowed) ++candidate.rank.friends;
    if (role == Role::bystander && !encounter_[result.token].is_down()) ++candidate.rank.bystanders;
    if (role != Role::wanted || !counts(result.sub_area)) continue;
    candidate.caught.push_back(result.token);
    candidate.rank.negated_score -= score_in(result.sub_area, result.token, result.cover);
    candidate.rank.scatter += scatter(result.token, origin, direction);
  }
  if (candidate.caught.empty()) return std::nullopt;
  std::ranges::sort(candidate.caught);
  return candidate;
}

}  // namespace areacast::aiming
