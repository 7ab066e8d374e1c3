// Times `simulate` on one core and on two.
#include <fmt/format.h>
#include <sys/resource.h>

#include <ctime>

#include "sim/files/script/simulation_report.hpp"
#include "tests/sim/study/bench/timing.hpp"

namespace areacast::bench {
namespace {

/// Ten tokens that each act in each of three rounds: four with areas, and six with attacks.
struct Skirmish {
  const char* name = "";
  const char* rider = "";  ///< more keys for the area
  const char* at = nullptr;
  const char* targets = nullptr;
  bool auras = false;
  bool turns = false;
  bool moves = false;

  Scenario scenario() const {
    std::string text = fmt::format(R"(
map: {{size: [24, 16], walls: [{{points: [[60, 0], [60, 22]]}}]}}
features:
  blast: {{range: 150, area: 20 ft sphere, damage: 8d6 fire, save: {{ability: dex, dc: 15, success: half}}{}}}
  bow: {{range: 150, attack: {{against: ac, bonus: 5}}, damage: 1d8 + 3 piercing}}
  ward: {{area: 10 ft aura, always: true, while: not incapacitated, target: {{attitude: friendly}},
         modifiers: {{save_bonus: 2}}}}
tokens:
)",
                                   rider);
    std::string round;
    for (int index = 0; index < 10; ++index) {
      const bool west = index % 2 == 0;
      text += fmt::format(
          "  - {{id: t{}, at: {}{}, team: {}, hp: 160, speed: 30, stats: {{ac: 14}}, saves: {{dex: 3}}, has: "
          "[{}]}}\n",
          index, west ? "D" : "T", 6 + index / 2, west ? "west" : "east",
          auras && index / 2 == 2 ? "ward" : "");
      if (moves && index >= 4) round += fmt::format("{{move: {{token: t{}, to: nearest}}}}, ", index);
      round += index < 4 ? fmt::format("{{use: {{feature: blast, by: t{}, at: {}}}}}, ", index,
                                       at != nullptr ? at : (west ? "T8" : "D8"))
                         : fmt::format("{{use: {{feature: bow, by: t{}, targets: {}}}}}, ", index,
                                       targets != nullptr ? targets : fmt::format("t{}", index ^ 1));
      if (turns) round += "next, ";
    }
    if (!turns) round += "{wait: 1 round}";
    return parse_scenario(text + "script: [{repeat: 3, steps: [" + round + "]}]", "skirmish.yaml");
  }
};

/// Processor time is the fairer measure on a busy machine, and shows threads that slow each other down.
void time_simulate(const Skirmish& skirmish, std::uint64_t runs) {
  const Scenario scenario = skirmish.scenario();
  const std::vector<Order> orders = orders_of(scenario);
  std::array<double, 2> clock{};
  std::array<double, 2> processor{};
  for (unsigned trial = 0; trial < 6; ++trial) {
    const unsigned slot = trial % 2;
    const std::uint64_t count = runs * (slot + 1);
    const std::clock_t before = std::clock();
    const double seconds =
        seconds_of([&] { simulate(scenario.start, orders, {Seed{1}, count, slot + 1}); }, 1);
    const double used = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    clock[slot] = std::max(clock[slot], static_cast<double>(count) / seconds);
    processor[slot] = std::max(processor[slot], static_cast<double>(count) / used);
  }
  fmt::print(
      "{:26}: {:7.0f} runs a second on one thread, {:7.0f} on two ({:.2f}x); {:7.0f} and {:7.0f} a processor "
      "second\n",
      skirmish.name, clock[0], clock[1], clock[1] / clock[0], processor[0], processor[1]);
}

}  // namespace

void time_simulations() {
  constexpr const char* condition = ", conditions: [poisoned], duration: 1 round";
  const Scenario lasting = Skirmish{.rider = condition}.scenario();
  for (const std::uint64_t runs : {5'000, 500'000}) {
    simulate(lasting.start, orders_of(lasting), {Seed{1}, runs, 2});
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("peak memory after {:7} runs: {} kB\n", runs, usage.ru_maxrss);
  }
  time_simulate({"damage only"}, 40'000);
  time_simulate({.name = "two auras", .auras = true}, 30'000);
  time_simulate({.name = "turns", .turns = true}, 30'000);
  time_simulate({.name = "a lasting condition", .rider = condition}, 30'000);
  time_simulate({.name = "nearest and weakest", .at = "nearest", .targets = "weakest"}, 20'000);
  time_simulate({"all of those", condition, "nearest", "weakest", true, true}, 10'000);
  time_simulate({"all, and moves to nearest", condition, "nearest", "weakest", true, true, true}, 5'000);
  time_simulate({.name = "every area at: best", .at = "best"}, 128);
}

}  // namespace areacast::bench
