// Times scripts at their usual size, and with ten times the tokens, zones, ground and steps.
#include <fmt/format.h>

#include <ctime>

#include "sim/files/scenario.hpp"
#include "tests/sim/study/bench/timing.hpp"

namespace areacast::bench {
namespace {

/// The least that it takes.
template <class Work>
double processor_seconds_of(const Work& work, int tries) {
  std::clock_t least = std::numeric_limits<std::clock_t>::max();
  for (; tries > 0; --tries) {
    const std::clock_t before = std::clock();
    work();
    least = std::min(least, std::clock() - before);
  }
  return static_cast<double>(least) / CLOCKS_PER_SEC;
}

/// Tokens in rows, three cells apart, with a door in a short wall beside every twentieth.
class Field {
 public:
  explicit Field(int tokens) : tokens_(tokens), across_(static_cast<int>(std::ceil(std::sqrt(tokens)))) {}

  int tokens() const { return tokens_; }
  int doors() const { return tokens_ / 20; }
  Cell cell(int token) const { return {token % across_ * 3, token / across_ * 3}; }
  std::string beside(int token, int shift) const {
    return cell_name({cell(token).column + shift, cell(token).row});
  }

  /// Every twentieth token has an aura, if there are `auras`.
  std::string text(bool auras) const {
    std::string text = fmt::format(R"(features:
  ward: {{area: 15 ft aura, always: true, while: not incapacitated, modifiers: {{save_bonus: 1}}}}
  curse: {{save: {{ability: wis, dc: 30, repeat: turn_end}}, modifiers: {{ac: -1}}, duration: 1 hour}}
  cloud: {{area: 15 ft sphere, lingers: true, acts: [enter, turn_end], damage: 1d4, save: con}}
  blast: {{range: 150, area: 20 ft sphere, damage: 1d6 fire, save: dex}}
  bow: {{range: 150, attack: 5, damage: 1d8}}
map:
  size: [{0}, {0}]
  walls:
)",
                                   across_ * 3 + 1);
    for (int door = 0; door < doors(); ++door) {
      text += fmt::format("    - {{id: d{0}, kind: door, points: [{1}.ne, {1}.se]}}\n", door,
                          beside(door * 20, 1));
    }
    text += "tokens:\n";
    for (int token = 0; token < tokens_; ++token) {
      text += fmt::format("  - {{id: t{}, at: {}, team: {}, hp: 5000, has: [{}]}}\n", token, beside(token, 0),
                          token % 2 == 0 ? "even" : "odd", auras && token % 20 == 0 ? "ward" : "");
    }
    return text + "script:\n";
  }

 private:
  int tokens_;
  int across_;
};

using Script = std::string (*)(const Field&);

/// `count` lines of a script.
template <class Line>
std::string lines(int count, Line line) {
  std::string text;
  for (int index = 0; index < count; ++index) text += "  - " + line(index) + "\n";
  return text;
}

std::string clouds(const Field& field) {
  return lines(field.doors(),
               [](int door) { return fmt::format("use: {{feature: cloud, at: t{}}}", door * 20); });
}

std::string curses(const Field& field) {
  return lines(field.tokens(), [](int token) {
    return fmt::format("use: {{feature: curse, by: t{0}, targets: t{0}}}", token);
  });
}

/// Five steps for each token, by a line that is given a token and its neighbour.
std::string five_each(const Field& field, const char* line) {
  return lines(field.tokens() * 5, [&](int step) {
    return fmt::format(fmt::runtime(line), step % field.tokens(), (step % field.tokens()) ^ 1);
  });
}

void time_script(const char* name, bool auras, Script script) {
  std::array<double, 2> read{};
  std::array<double, 2> played{};
  for (const int large : {0, 1}) {
    const Field field{large == 1 ? 2000 : 200};
    const std::string text = field.text(auras) + script(field);
    std::optional<Scenario> scenario;
    read[large] = processor_seconds_of([&] { scenario = parse_scenario(text, "field.yaml"); }, 1);
    const auto play_all = [&] {
      Encounter encounter = scenario->start;
      for (const ScriptLine& line : scenario->script) play(encounter, line.order);
    };
    played[large] = processor_seconds_of(play_all, 5);
  }
  fmt::print("{:34}: played in {:6.2f} and {:7.2f} ms ({:4.1f}x); read in {:4.0f} and {:5.0f} ms\n", name,
             played[0] * 1e3, played[1] * 1e3, played[1] / played[0], read[0] * 1e3, read[1] * 1e3);
}

}  // namespace

void time_scaling() {
  time_script("tokens with auras move", true, [](const Field& field) {
    return lines(field.tokens() * 5, [&](int step) {
      const int token = step % field.doors() * 20;
      return fmt::format("move: {{token: t{}, to: {}}}", token,
                         field.beside(token, step / field.doors() % 2 == 0 ? 1 : 0));
    });
  });
  time_script("initiative, and five rounds", true,
              [](const Field& field) { return five_each(field, "next"); });
  time_script("10 minutes with an effect on each", false,
              [](const Field& field) { return curses(field) + "  - initiative\n  - wait: 10 minutes\n"; });
  time_script("10 minutes among clouds", true,
              [](const Field& field) { return clouds(field) + "  - wait: 10 minutes\n"; });
  time_script("doors swing among clouds", true, [](const Field& field) {
    return clouds(field) + lines(field.tokens(), [&](int step) {
             return fmt::format("{}: d{}", step / field.doors() % 2 == 0 ? "open" : "close",
                                step % field.doors());
           });
  });
  time_script("walls are drawn", true, [](const Field& field) {
    return lines(field.tokens() * 5, [&](int step) {
      return fmt::format("draw: {{wall: {{id: w{0}, points: [{1}.ne, {1}.se]}}}}", step,
                         field.beside(step / 5, step % 2));
    });
  });
  time_script("sight", true,
              [](const Field& field) { return five_each(field, "sight: {{from: t{}, to: t{}}}"); });
  time_script("areas", true, [](const Field& field) {
    return five_each(field, "use: {{feature: blast, by: t{}, at: t{}}}");
  });
  time_script("attacks on the nearest", true, [](const Field& field) {
    return five_each(field, "use: {{feature: bow, by: t{}, targets: nearest}}");
  });
}

}  // namespace areacast::bench
