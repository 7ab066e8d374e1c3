// The lab's figures, against those worked out here from the plain geometry and the dice.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <numbers>

#include "sim/files/lab/lab_report.hpp"
#include "sim/files/lab/read_plan.hpp"
#include "sim/files/scenario.hpp"
#include "sim/study/lab/deployments.hpp"

namespace areacast {
namespace {

using doctest::Approx;
using Texts = std::vector<std::string>;

constexpr const char* field = "{include: srd, map: {size: [9, 9]}}";

LabPlan lab_plan_of(const Texts& features, const Texts& sweeps = {}, const char* text = field) {
  const Scenario scenario = parse_scenario(text, "test.yaml");
  LabRequest request;
  for (const std::string& feature : features) request.features.push_back(Node::parse(feature, "feature"));
  for (const std::string& sweep : sweeps) request.sweeps.push_back(read_sweep(sweep, "--vary"));
  return read_lab_plan(request, *scenario.library,
                       {.rules = scenario.start.rules, .scale = scenario.start.map->scale});
}

LabReport report_of(const Texts& features, const Texts& sweeps = {}) {
  return *appraise(lab_plan_of(features, sweeps));
}

Footprints cells_of(const std::string& feature, Coverage rule = Coverage::centre, const char* text = field) {
  const LabPlan lab_plan = lab_plan_of({feature}, {}, text);
  return footprints_of(lab_plan.lab, lab_plan.subjects.front(), rule);
}

Texts summaries_of(const std::string& feature, const Texts& sweeps) {
  const LabPlan lab_plan = lab_plan_of({feature}, sweeps);
  const LabReport report{.lab = lab_plan.lab,
                         .formations = standard_formations(open_field(lab_plan.lab)->grid)};
  Texts summaries;
  for (const LabFeature& subject : lab_plan.subjects) summaries.push_back(subject_summary(report, {subject}));
  return summaries;
}

/// The most foes within `radius` of a point of the half-cell lattice that has no one in `barred` that near.
int most_in_sphere(const Deployment& formation, const std::vector<Point>& barred, Coord radius) {
  int most = 0;
  for (Coord x = -20; x <= 50; ++x) {
    for (Coord y = -20; y <= 30; ++y) {
      for (Coord z = -1; z * half_cell <= radius; ++z) {
        const Point origin = formation.foes.front() + Point{x, y, z} * half_cell;
        const auto is_in = [&](const Point& foot) {
          return (foot - origin).squaredNorm() <= radius * radius;
        };
        if (std::ranges::none_of(barred, is_in))
          most = std::max(most, static_cast<int>(std::ranges::count_if(formation.foes, is_in)));
      }
    }
  }
  return most;
}

TEST_CASE("a fireball covers 52 cells from a corner, 49 from a centre and 48 from either side") {
  const Footprints fireball = cells_of("fireball");
  REQUIRE(fireball.distinct.size() == 3);
  CHECK(fireball.cells.least == 48);
  CHECK(fireball.distinct[0].share == 0.5);
  CHECK(fireball.distinct[1].cells.size() == 49);
  CHECK(fireball.cells.most == 52);
  CHECK(fireball.cells.mean == 49.25);
  CHECK(fireball.by_heading.empty());

  const Footprints square = cells_of("fireball", Coverage::token);
  CHECK(square.distinct.size() == 1);
  CHECK(square.cells.mean == 64);
  CHECK(cells_of("10 ft aura").cells.mean == 20);  // 5 x 5, less the corners and the caster
  CHECK(
      cells_of("fireball", Coverage::centre, "{include: srd, map: {size: [9, 9], cell: 10 ft}}").cells.most ==
      13);
}

TEST_CASE("a cone's cells at each heading are those whose centres it holds") {
  const Footprints cone = cells_of("30 ft cone");
  REQUIRE(cone.by_heading.size() == 360);
  for (int degrees = 0; degrees < 360; ++degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    const Eigen::Vector2d along{std::cos(angle), std::sin(angle)};
    const Eigen::Vector2d apex = (along * 250 / along.cwiseAbs().maxCoeff()).array().round() / 500;
    const Eigen::Vector2d mouth = apex + along / 2;
    int count = 0;
    for (int x = -8; x <= 8; ++x) {
      for (int y = -8; y <= 8; ++y) {
        const Eigen::Vector2d to = Eigen::Vector2d{x, y} - apex;
        const double ahead = to.dot(along);
        const bool inside = ahead > 0 && ahead <= 6 && (to - ahead * along).norm() <= ahead / 2 + 1e-9;
        const bool at_mouth = (Eigen::Vector2d{x, y} - mouth).cwiseAbs().maxCoeff() <= 0.501;
        count += inside || at_mouth ? 1 : 0;
      }
    }
    CHECK_MESSAGE(cone.by_heading[degrees] == count, degrees);
  }
  // Each turn and mirror of the grid gives the same footprints again, so all come by 45 degrees.
  for (const Footprint& footprint : cone.distinct) CHECK(footprint.heading <= 45);
}

TEST_CASE("footprints on hexes are the same under the six turns") {
  for (const char* text :
       {"{map: {size: [9, 9], grid: hex}}", "{map: {size: [9, 9], grid: hex_odd_columns}}"}) {
    const Footprints small = cells_of("3 ft sphere", Coverage::centre, text);
    REQUIRE(small.distinct.size() == 3);  // one hex from its centre, two from a side and three from a corner
    CHECK(small.distinct[1].share == 0.5);
    CHECK(small.cells.mean == Approx((1 + 3 * 2 + 2 * 3) / 6.0));
  }
}

TEST_CASE("a sphere catches as many as trying every origin finds") {
  const LabReport report = report_of({"fireball"}, {"radius=10..20"});
  REQUIRE(report.subjects.size() == 3);
  for (Coord radius = 2 * cell_steps; const Appraisal& subject : report.subjects) {
    for (std::size_t index = 0; const Deployment& formation : report.formations) {
      INFO(subject.subject.label, " ", formation.name);
      REQUIRE(formation.foes.size() == 12);
      int regardless = 0;
      int sparing = 0;
      for (const Point& stance : formation.stances) {
        std::vector<Point> friends = formation.allies;
        friends.push_back(stance);
        regardless = std::max(regardless, most_in_sphere(formation, {stance}, radius));
        sparing = std::max(sparing, most_in_sphere(formation, friends, radius));
      }
      const BestShots& best = subject.formations.shots[index++];
      CHECK(best.regardless.hits.foes == regardless);
      CHECK(best.sparing.hits.foes == sparing);
      CHECK(best.sparing.hits.allies == 0);
      CHECK(best.sparing.hits.damage == Approx(22.3 * sparing));
    }
    radius += cell_steps;
  }
  CHECK(report.share(report.subjects.back()) == 1);
}

TEST_CASE("an area that is kept to the ground catches as many as previewing each placement finds") {
  const char* spit =
      "{range: 15, area: 20 ft line, damage: 10, zones: {tip: {area: {shape: sphere, radius: 5, offset: [20, "
      "0]}, damage: 25}}}";
  for (const char* text : {field, "{map: {size: [9, 9], grid: hex_odd_columns}}"}) {
    const LabPlan lab_plan = lab_plan_of({spit}, {}, text);
    const LabFeature& subject = lab_plan.subjects.front();
    const std::shared_ptr<const BattleMap> map = open_field(lab_plan.lab);
    Deployment melee = standard_formations(map->grid).back();
    melee.stances = {melee.stances.back()};
    const Encounter scene = deployed(lab_plan.lab, map, melee, *subject.use.feature);
    const Cell caster = map->grid.cell_at(plan(melee.stances.front()));
    step::Use use = cast_in_lab(subject);
    Hits sparing;
    Hits regardless;
    for (int place = 0; place < 81; ++place) {
      const Plan shift = map->grid.centre({caster.column + place % 9 - 4, caster.row + place / 9 - 4}) -
                         map->grid.centre(field_middle);
      for (const Plan& origin : TestStand{lab_plan.lab, subject}.origins()) {
        use.at = Plan{origin + shift};
        for (int degrees = 0; degrees < 360; ++degrees) {
          use.heading = degrees;
          const Outcome preview = scene.preview(use);
          if (preview.refusal) break;
          Hits hits;
          for (const Result& result : preview.results) {
            if (is_foe(melee, result.token)) hits.damage += result.sub_area == SubAreaId::main ? 10 : 25;
            if (!is_foe(melee, result.token)) hits.allies += result.token == lab_caster ? 100 : 1;
          }
          if (hits.allies == 0) sparing.damage = std::max(sparing.damage, hits.damage);
          if (hits.allies < 100) regardless.damage = std::max(regardless.damage, hits.damage);
        }
      }
    }
    const ShotFinder finder{lab_plan.lab, subject};
    REQUIRE(finder.keeps_to_ground());
    const BestShots best = finder.best_shots(map, melee);
    CHECK(best.sparing.hits.damage == sparing.damage);
    CHECK(best.regardless.hits.damage == regardless.damage);
    CHECK(sparing.damage > 50);
  }
}

TEST_CASE("a vast area, and one with several origins, are placed too") {
  const LabReport report = report_of({"360 ft sphere", "{area: {shape: square, size: 5, count: 3}}"});
  for (const BestShots& best : report.subjects[0].formations.shots) CHECK(best.regardless.hits.foes == 12);
  CHECK(report.subjects[0].formations.shots[0].sparing.hits.foes ==
        12);  // its edge runs between the two ranks
  for (const BestShots& best : report.subjects[1].formations.shots) CHECK(best.sparing.hits.foes == 3);
}

TEST_CASE("a caster walks up to use an area from self") {
  const LabReport report = report_of({"lightning_bolt", "15 ft line", "{area: 10 ft aura, heal: 5}"});
  CHECK(report.subjects[0].formations.shots[1].sparing.hits.foes == 12);
  CHECK(report.subjects[1].formations.shots[1].sparing.hits.foes == 3);
  CHECK(report.subjects[2].formations.shots[1].regardless.hits.foes == 2);
  CHECK(report.share(report.subjects[1]) == 0);
  CHECK(report_of({"20 ft sphere"}).counts_foes);
}

TEST_CASE("the damage is exact, and the headline is a share of the reference's") {
  const LabReport report = report_of({"fireball@5", "{like: fireball, save: {success: none, dc: 13}}",
                                      "{area: 20 ft sphere, attack: true, type: spell, damage: 10}"});
  // Half of an odd total is rounded down, so half of Nd6 has a mean of 1.75 N - 0.25.
  for (const auto& [bonus, fails, damage] : report.reference.odds) {
    const double chance = static_cast<double>(14 - bonus) / 20;
    CHECK(fails == Approx(chance));
    CHECK(damage.mean() == Approx(chance * 28 + (1 - chance) * 13.75));
    CHECK(damage.at_least(48) * std::pow(6, 8) == Approx(chance));
  }
  CHECK(*report.share(report.subjects[0]) == Approx((0.6 * 35 + 0.4 * 17.25) / 22.3));
  CHECK(*report.share(report.subjects[1]) == Approx(0.5 * 28 / 22.3));
  CHECK(report.usual_odds(report.subjects[2]).damage.mean() == Approx(6.5));  // +7 against 15 hits on an 8
  CHECK(quantile(report.usual_odds(report.subjects[1]).damage, 0.5) == 0);
  CHECK(quantile(report.usual_odds(report.subjects[1]).damage, 0.75) == 28);

  const auto cold = std::ranges::find(report.peers, "Cone of Cold",
                                      [](const Appraisal& peer) { return peer.subject.label; });
  REQUIRE(cold != report.peers.end());
  CHECK(report.usual_odds(*cold).damage.mean() == Approx(0.6 * 36 + 0.4 * 17.75));
}

TEST_CASE("fights keep to one side of a wall, and depend on the seed alone") {
  constexpr const char* rooms = "{map: {size: [24, 12], walls: [{points: [[60, 0], [60, 60]]}]}}";
  LabPlan lab_plan = lab_plan_of({"burning_hands", "100 ft aura"}, {}, rooms);
  lab_plan.lab.map = parse_scenario(rooms, "test.yaml").start.map;
  lab_plan.lab.fights = 6;
  const LabReport report = *appraise(lab_plan);
  REQUIRE(report.fights.size() == 6);
  for (const Deployment& fight : report.fights) {
    std::vector<Point> all;
    for (const auto* group : {&fight.stances, &fight.foes, &fight.allies}) {
      for (const Point& foot : *group) add_once(all, foot);
    }
    CHECK(all.size() == fight.stances.size() + 8 + 3);
    for (const Point& foot : all) CHECK((foot.x() < 6000) == (all.front().x() < 6000));
  }
  CHECK(report.subjects[1].fights.mean(&BestShots::regardless).foes == 8);
  CHECK(report.subjects[1].fights.mean(&BestShots::sparing).foes == 0);
  CHECK(lab_result(report) == lab_result(*appraise(lab_plan, 3)));
  CHECK(fights_on(*lab_plan.lab.map, Seed{0}, 2).back().foes == report.fights[1].foes);
  CHECK(fights_on(*lab_plan.lab.map, Seed{1}, 2).back().foes != report.fights[1].foes);
  CHECK(fights_on({.grid = {4, 4}}, Seed{}, 2).empty());
}

TEST_CASE("a sweep is a range or a list, of any key") {
  const auto values = [](const char* text) { return read_sweep(text, "--vary").values; };
  CHECK(values("radius=10..20") == Texts{"10", "15", "20"});
  CHECK(values("radius = 3 .. 6 m : 1.5") == Texts{"3 m", "4.5 m", "6 m"});
  CHECK(values("dc=15..10") == Texts{"15", "14", "13", "12", "11", "10"});
  CHECK(values("damage=5d6 fire..10d6 fire:5,4d12,") == Texts{"5d6 fire", "10d6 fire", "4d12"});
  CHECK(values("damage=8d6..8d10:2") == Texts{"8d6", "8d8", "8d10"});
  CHECK(values("offset=[0, 5],[5, 0]") == Texts{"[0, 5]", "[5, 0]"});
  for (const char* bad : {"radius", "radius=", "radius=1..", "radius=1..5:0", "radius=1..1e9",
                          "radius=1..999999999", "damage=6d6..8d8"})
    CHECK_THROWS_AS_MESSAGE(values(bad), InputError, bad);

  CHECK(summaries_of("30 ft line", {"width=5,10"}) == Texts{"30-ft line", "30-ft line 10 ft wide"});
  CHECK(summaries_of("30 ft cone", {"damage=2d6", "area.length=15"}) == Texts{"15-ft cone, 2d6"});
  CHECK(summaries_of("shatter", {"success=none", "level=3", "dc=12", "range=5"}) ==
        Texts{"level 3, 5 ft, 10-ft sphere, DC 12 Con save, 4d8 thunder"});
  const char* shell = "{area: {shape: difference, of: [20 ft sphere, 10 ft sphere]}}";
  const LabPlan shells = lab_plan_of({shell}, {"of.2.radius=5,15"});
  CHECK(footprints_of(shells.lab, shells.subjects[1], Coverage::centre).cells.least == 52 - 32);
  CHECK_THROWS_WITH(summaries_of(shell, {"radius=5"}),
                    doctest::Contains("area.of.1.radius or area.of.2.radius"));
  CHECK_THROWS_WITH(summaries_of("fireball", {"raduis=5"}), doctest::Contains("did you mean 'radius'"));
  CHECK_THROWS_WITH(summaries_of("30 ft cone", {"radius=5"}), doctest::Contains("it takes length"));
  CHECK_THROWS_WITH(summaries_of("fireball", {"radius=1..9", "dc=1..9"}), doctest::Contains("limit is 64"));
  CHECK_THROWS_WITH(summaries_of("5000 ft sphere", {}), doctest::Contains("limit here is 1000 ft"));
  CHECK_THROWS_WITH(summaries_of("{damage: 3}", {}), doctest::Contains("has no area"));
}

TEST_CASE("no name is a formula in CSV") {
  const std::string csv = lab_csv(
      report_of({R"({name: "=1+\"x\",2", area: 5 ft cube})", R"({name: " @x\ny", area: 5 ft cube})"}));
  CHECK(csv.contains("\r\n\"'=1+\"\"x\"\",2\",feature,"));
  CHECK(csv.contains("\r\n\"' @x y\",feature,"));
  CHECK(std::ranges::count(csv, '\n') == 4);
}

}  // namespace
}  // namespace areacast
