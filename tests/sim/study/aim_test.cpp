// The search for the best placement, judged by previewing every candidate on seeded boards.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <map>
#include <random>

#include "sim/files/scenario.hpp"
#include "sim/rules/queries/odds.hpp"
#include "sim/rules/queries/perception.hpp"

namespace areacast {
namespace {

/// Walls of all kinds and heights, on the lattice and off it, and tokens of all sides and several sizes.
std::string board_text(std::mt19937& random, const std::string& rules, int cells) {
  const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
  const auto coord = [&] { return below(3) == 0 ? below(cells * 50) / 10.0 : below(cells * 2) * 2.5; };
  std::string text = fmt::format("rules: {}\nmap:\n  size: [{}, {}]\n  walls:\n", rules, cells, cells);
  for (int left = 5; left > 0; --left) {
    const double x = coord();
    const double y = coord();
    const double east = x + 2.5 * (1 + below(5));
    const double south = y + 2.5 * (below(9) - 4);
    text += fmt::format("    - {{points: [[{}, {}], [{}, {}]]{}}}\n", x, y, east, south,
                        std::array{"", "", "", ", top: 5", ", kind: window", ", cover: half"}[below(6)]);
  }
  const double x = coord();
  const double y = coord();
  text += fmt::format("  solids:\n    - {{points: [[{0}, {1}], [{2}, {1}], [{2}, {3}], [{0}, {3}]], {4}}}\n",
                      x, y, x + 10, y + 10, below(2) == 0 ? "top: 4" : "bottom: 10, top: 12");
  text += "tokens:\n";
  for (int index = 0; index < 9; ++index) {
    const double east = coord();
    const double south = coord();
    const char* size = std::array{"medium", "medium", "large", "tiny"}[below(4)];
    const int elevation = below(5) == 0 ? 10 : 0;
    const int hp = 3 + below(20);
    text +=
        fmt::format("  - {{id: t{}, at: [{}, {}], {}size: {}, elevation: {}, hp: {}, saves: {{dex: {}}}}}\n",
                    index, east, south,
                    index < 2   ? "team: us, "
                    : index < 8 ? "team: them, "
                                : "",
                    size, elevation, hp, below(6));
  }
  return text;
}

class BruteForce {
 public:
  BruteForce(const Encounter& encounter, Goal goal) : encounter_(encounter), goal_(goal) {}

  struct Entry {
    double score = 0;
    std::vector<TokenId> caught;
  };
  std::optional<Entry> judge(const step::Use& use) {
    const Outcome outcome = encounter_.preview(use);
    if (outcome.refusal || (use.at && outcome.area->placement.moved_by)) return std::nullopt;
    Entry entry;
    for (const Result& result : outcome.results) {
      const Attitude side = attitude(encounter_, *use.by, result.token);
      if (side == Attitude::friendly) return std::nullopt;
      if (side != Attitude::hostile) continue;
      const auto [known, is_new] = scores_.try_emplace({result.token, result.cover, result.sub_area}, 1);
      if (is_new && goal_ != Goal::targets) {
        const Odds odds = odds_of(encounter_, use, outcome, result);
        const auto capped = [&](Amount damage) { return std::min(damage, *encounter_[result.token].hp()); };
        known->second = goal_ == Goal::drops ? odds.drop_chance : odds.damage.mapped(capped).mean();
      }
      entry.score += known->second;
      entry.caught.push_back(result.token);
    }
    std::ranges::sort(entry.caught);
    return entry.caught.empty() ? std::nullopt : std::optional{entry};
  }

  void consider(step::Use use, bool turns) {
    if (!turns) return note(use);
    for (const TokenId token : encounter_.present()) {
      use.toward = token;
      note(use);
    }
    use.toward.reset();
    for (int degrees = 0; degrees < 360; ++degrees) {
      use.heading = degrees;
      note(use);
    }
  }

  std::map<std::vector<TokenId>, double> best_by_group;
  std::map<std::pair<Coord, Coord>, double> best_by_spot;

 private:
  void note(const step::Use& use) {
    const std::optional<Entry> entry = judge(use);
    if (!entry) return;
    best_by_group[entry->caught] = std::max(best_by_group[entry->caught], entry->score);
    if (const Point* at = use.at ? std::get_if<Point>(&*use.at) : nullptr) {
      double& best = best_by_spot[{at->x(), at->y()}];
      best = std::max(best, entry->score);
    }
  }

  const Encounter& encounter_;
  Goal goal_;
  std::map<std::tuple<TokenId, Cover, SubAreaId>, double> scores_;
};

struct Trial {
  const char* feature;
  Coord range_cells;  ///< 0 is from self
  bool turns;
  int boards;
  int cells = 8;
};

/// Checks the search against brute force on one board. Returns whether there was anything to catch.
bool agrees_on(const std::string& text, const Trial& trial) {
  const Scenario scenario = parse_scenario(text, "board.yaml");
  const Encounter& encounter = scenario.start;
  const Order& order = scenario.script.front().order;
  step::Use use = *order.step.use();
  const std::vector<Choice> choices = best_placements(encounter, use, *order.aim);
  const HeatMap heat = heat_map(encounter, use, *order.aim);

  BruteForce brute_force{encounter, order.aim->goal};
  const Box box = encounter[*use.by].body->box.grown((trial.range_cells + 1) * cell_steps);
  const Point low = box.low / half_cell * half_cell;
  if (trial.range_cells == 0) brute_force.consider(use, trial.turns);
  for (Coord z = 0; trial.range_cells > 0 && z <= box.high.z(); z += half_cell) {
    for (Coord y = low.y(); y <= box.high.y(); y += half_cell) {
      for (Coord x = low.x(); x <= box.high.x(); x += half_cell) {
        use.at = Point{x, y, z};
        use.heading = trial.turns ? std::optional{0.0} : use.heading;
        if (encounter.preview(use).refusal) continue;
        if (trial.turns) use.heading.reset();
        brute_force.consider(use, trial.turns);
      }
    }
  }

  auto left = brute_force.best_by_group;
  for (const Choice& choice : choices) {
    REQUIRE_FALSE(left.empty());
    const auto best = std::ranges::max_element(left, {}, [](const auto& entry) { return entry.second; });
    CHECK(choice.score == doctest::Approx(best->second));
    const auto previewed = brute_force.judge(choice.use);
    REQUIRE(previewed);
    CHECK(previewed->caught == choice.caught);
    CHECK(previewed->score == doctest::Approx(choice.score));
    std::erase_if(left, [&](const auto& entry) { return std::ranges::includes(choice.caught, entry.first); });
  }
  CHECK((left.empty() || choices.size() == 1 + order.aim->runners_up));
  CHECK(heat.best == doctest::Approx(choices.empty() ? 0 : choices.front().score));
  CHECK(heat.spots.size() == brute_force.best_by_spot.size());
  CHECK(std::ranges::all_of(heat.spots, [&](const HeatMap::Spot& spot) {
    return spot.score == doctest::Approx(brute_force.best_by_spot[{spot.at.x(), spot.at.y()}]);
  }));
  return !choices.empty();
}

TEST_CASE("the best placement, the runners-up and the heat map agree with previewing every candidate") {
  const std::array rules{"{coverage: centre}", "{coverage: touch}", "pathfinder",
                         "{coverage: half}",   "xanathar",          "{diagonals: euclidean}"};
  const std::array goals{"damage", "targets", "drops", "damage", "targets"};
  const std::array trials{
      Trial{"range: 25, area: {shape: sphere, radius: 10}", 5, false, 18},
      Trial{"range: 10, area: {shape: sphere, radius: 10}, spreads: true", 2, false, 3, 5},
      Trial{"range: 20, area: {shape: sphere, radius: 12}, target: {count: 2, needs: sight}", 4, false, 3},
      Trial{"range: 20, area: {shape: cylinder, radius: 10, height: 10}", 4, false, 6},
      Trial{"range: 20, area: {shape: cylinder, radius: 7, height: 20, from: top}", 4, false, 3},
      Trial{"range: 20, area: {shape: cube, size: 15}", 4, false, 6},
      Trial{"range: 20, area: {shape: cube, size: 10, face: top}", 4, false, 3},
      Trial{"range: self, area: {shape: cone, length: 30}", 0, true, 6},
      Trial{"range: self, area: {shape: line, length: 40}", 0, true, 6},
      Trial{"range: self, area: {shape: cube, size: 15}", 0, true, 6},
      Trial{"range: 5, area: {shape: cone, length: 15}", 1, true, 3, 5},
      Trial{"range: 5, area: {shape: line, length: 20}", 1, true, 2, 5},
      Trial{"range: 5, area: {shape: cube, size: 10, face: side}", 1, true, 2, 5},
      Trial{"range: 20, area: {shape: ring, radius: 10, width: 1}", 4, false, 3},
      Trial{"range: 20, area: 12 ft sphere, zones: {core: {area: {radius: 5}, damage: 9d6}}", 4, false, 3},
      Trial{"range: self, area: {shape: cone, length: 20, angle: 120, end: round}", 0, true, 4},
      Trial{"range: 5, area: {shape: wall, length: 20, width: 1}, zones: {hot: {area: {side: left, width: "
            "5}, damage: 1d6}}",
            1, true, 2, 5},
      Trial{"range: 5, area: {shape: difference, of: [10 ft sphere, {shape: sphere, radius: 9, offset: [-4, "
            "0]}]}",
            1, true, 2, 5}};
  for (unsigned seed = 0; const Trial& trial : trials) {
    int with_a_catch = 0;
    for (int board = 0; board < trial.boards; ++board) {
      std::mt19937 random{++seed};
      const std::string text =
          board_text(random, rules[board % rules.size()], trial.cells) +
          fmt::format(
              "features:\n  it: {{{}, damage: 4d6 fire, save: {{ability: dex, dc: 13, success: half}}}}\n"
              "script:\n  - aim: {{feature: it, by: t0, goal: {}}}\n",
              trial.feature, goals[seed % goals.size()]);
      INFO(text);
      with_a_catch += agrees_on(text, trial) ? 1 : 0;
    }
    CHECK_MESSAGE(with_a_catch > 0, trial.feature);
  }
}

}  // namespace
}  // namespace areacast
