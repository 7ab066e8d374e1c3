// Seeded scripts that use most of the rules: the SRD's spells, auras, zones, turns, moves and doors.
#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "sim/files/results.hpp"

namespace areacast {

inline constexpr std::string_view random_arena = R"(include: [srd]
map:
  size: [16, 12]
  walls:
    - {points: [[40, 0], [40, 20]]}
    - {id: gate, kind: door, points: [[40, 20], [40, 30]]}
    - {points: [[40, 30], [40, 45], [60, 45]]}
    - {id: hatch, kind: door, points: [[60, 45], [70, 45]]}
  solids: [{points: D10, top: 5}]
features:
  axe: {range: reach, attack: {against: ac, bonus: 5}, damage: 2d8 + power slashing}
  bow: {range: 60, attack: {against: ac, bonus: 5}, damage: 1d8 + 3 piercing, conditions: [prone]}
  darts: {range: 120, target: {count: 2, needs: sight}, damage: 2d4 + 2 force}
  mend: {range: 60, heal: 4d8, temp_hp: 1d4, removes: [prone], uses: {count: 1, regain: 2 rounds}}
  hold: {range: 60, save: {ability: wis, repeat: turn_end}, conditions: [paralyzed], duration: 3 rounds,
         concentration: true}
  favour: {range: 60, modifiers: {save_bonus: 1d4 + power, ac: 1d3}, duration: 2 rounds, concentration: true}
  wither: {range: 60, save: con, modifiers: {max_hp: -25}, duration: 2 rounds}
  vanish: {range: 60, conditions: [invisible], until: attacks}
  roar: {range: self, area: 20 ft cone, damage: 2d6 thunder, push: 10, save: str, uses: {recharge: 5}}
  smoke: {range: 60, area: 10 ft sphere, lingers: true, spreads: true, obscures: fog, duration: 3 rounds}
  thorns: {range: 60, area: 10 ft cube, lingers: true, acts: [move], damage: 1d4 piercing, duration: 4 rounds}
  barrier: {range: 100, wall: {length: 60, height: 20}, duration: 3 rounds, concentration: true}
  banner: {area: 10 ft aura, always: true, while: not incapacitated, target: {attitude: friendly},
           modifiers: {save_bonus: power}}
  fury: {while: hp < 20, modifiers: {power: 2}}
tokens:
  - {id: t0, at: E4, team: a, hp: 45, speed: 30, stats: {power: 1, spell_dc: 14}, has: [banner]}
  - {id: t1, at: G6, team: a, hp: 30, stats: {power: 2, ac: 14}, resist: [fire], has: [banner, fury]}
  - {id: t2, at: C8, team: a, hp: 24, speed: 20, saves: {dex: 4}, evasion: dex}
  - {id: t3, at: J4, team: b, hp: 70, speed: 30, size: large, vulnerable: [cold], has: [fury]}
  - {id: t4, at: J8, team: b, hp: 36, stats: {power: 3}, has: [banner]}
  - {id: t5, at: N11, team: b, hp: 24, speed: 10, immune: [paralyzed]}
script:
)";

/// Such as `open: gate`. Each reads, but many are refused.
inline std::string random_step(Dice& dice) {
  static constexpr std::array steps{"use: {{feature: fireball, by: {0}, at: {2}}}",
                                    "use: {{feature: ice storm, by: {0}, at: weakest}}",
                                    "use: {{feature: moonbeam, by: {0}, at: {1}}}",
                                    "use: {{feature: black tentacles, by: {0}, at: {2}}}",
                                    "use: {{feature: wall of fire, by: {0}, at: {2}, heading: 90}}",
                                    "use: {{feature: darkness, by: {0}, at: {2}}}",
                                    "use: {{feature: holy aura, by: {0}}}",
                                    "use: {{feature: conjure woodland beings, by: {0}}}",
                                    "use: {{feature: gust of wind, by: {0}, toward: nearest}}",
                                    "use: {{feature: color spray, by: {0}, toward: {1}}}",
                                    "use: {{feature: mass cure wounds, by: {0}, at: {1}}}",
                                    "use: {{feature: axe, by: {0}, targets: nearest}}",
                                    "use: {{feature: bow, by: {0}, targets: [{1}]}}",
                                    "use: {{feature: darts, by: {0}, targets: weakest}}",
                                    "use: {{feature: mend, by: {0}, targets: weakest}}",
                                    "use: {{feature: hold, by: {0}, targets: [{1}]}}",
                                    "use: {{feature: favour, by: {0}, targets: [{1}]}}",
                                    "use: {{feature: wither, by: {0}, targets: [{1}]}}",
                                    "use: {{feature: vanish, by: {0}, targets: [{1}]}}",
                                    "use: {{feature: roar, by: {0}, toward: best, allow: friends}}",
                                    "use: {{feature: smoke, by: {0}, at: {2}}}",
                                    "use: {{feature: thorns, by: {0}, at: {1}}}",
                                    "use: {{feature: barrier, by: {0}, path: [{2}, H6.se]}}",
                                    "preview: {{feature: fireball, by: {0}, at: {1}}}",
                                    "shift: {{feature: moonbeam, at: {2}}}",
                                    "move: {{token: {0}, to: {2}}}",
                                    "move: {{token: {0}, to: nearest}}",
                                    "place: {{token: {0}, at: {2}}}",
                                    "open: {3}",
                                    "close: {3}",
                                    "end: {{by: {0}}}",
                                    "end: {{token: {0}}}",
                                    "heal: {{token: {0}, amount: 30}}",
                                    "set: {{token: {0}, stats: {{power: 4}}}}",
                                    "next: turn",
                                    "next: turn",
                                    "wait: 1 round"};
  const std::string one = fmt::format("t{}", dice.roll(6) - 1);
  const std::string other = fmt::format("t{}", dice.roll(6) - 1);
  const std::string cell = cell_name({dice.roll(15) - 1, dice.roll(11) - 1});
  const char* door = dice.roll(2) == 1 ? "gate" : "hatch";
  return fmt::format(fmt::runtime(steps[dice.roll(static_cast<int>(steps.size())) - 1]), one, other, cell,
                     door);
}

inline std::string random_scenario(Seed seed, int steps) {
  Dice dice{seed};
  std::string text{random_arena};
  for (int step = 0; step < steps; ++step) text += "  - " + random_step(dice) + "\n";
  return text;
}

/// All that can be seen of an encounter, and the counts that key its later dice.
inline std::string whole_state(const Encounter& encounter) {
  Json state{encounter.now.time.count(), encounter.now.turn, encounter.order.round, encounter.castings};
  for (const TokenId id : encounter.present()) {
    state.push_back(token_result(encounter, id));
    state.push_back(encounter[id].side_rolls);
  }
  for (const Zone& zone : encounter.zones) {
    state.push_back(zone.id);
    state.push_back(zone.inside);
  }
  for (std::uint32_t id = 0; id < encounter.board.size(); ++id)
    state.push_back(encounter.board.stops(ObstructionId{id}, Sense::effect));
  return json_text(state);
}

}  // namespace areacast
