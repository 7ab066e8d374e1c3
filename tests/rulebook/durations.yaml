title: Durations, from an instant to years, and until something happens
map: {size: [12, 12]}
features:
  trip: {conditions: [prone]}
  stand: {removes: [prone]}
  oath: {duration: 2 years, modifiers: {honour: 1}}
  mark: {duration: indefinite, modifiers: {marked: 1}}
  vigil: {until: dawn, modifiers: {alert: 1}}
  doze: {duration: 1 minute, until: damaged, conditions: [unconscious]}
  fade: {duration: 1 hour, until: attacks, conditions: [invisible]}
  brace: {until: [moves, prone], modifiers: {braced: 1}}
  guard: {until: user turn start, modifiers: {guarded: 1}}
  daze: {until: turn end, modifiers: {dazed: 1}}
  shield: {duration: 1 round, modifiers: {shielded: 1}}
  surge: {duration: 1 turn, modifiers: {surging: 1}}
  poke: {damage: 1}
  burn: {duration: 2 rounds, acts: [turn_start], damage: 3 fire}
tokens:
  - {id: ana, at: B2, hp: 30}
  - {id: bo, at: C2, hp: 30}
script:
  - use: {feature: trip, targets: [bo]}
  - {show: bo, expect: {conditions: [prone], effects: []}}
  - use: {feature: stand, by: bo}
  - {show: bo, expect: {conditions: []}}

  - use: {feature: oath, by: ana}
  - use: {feature: mark, by: ana}
  - use: {feature: vigil, by: ana}
  - wait: 729 days 23 hours
  - {show: ana, expect: {stats: {honour: 1}}}
  - wait: 1 hour
  - {show: ana, expect: {stats: {honour: null, marked: 1, alert: 1}}}
  - trigger: dawn
  - end: mark
  - {show: ana, expect: {effects: []}}
  - {end: mark, expect: {refused: no_such_effect}}

  - use: {feature: doze, by: ana, targets: [bo]}
  - {use: {feature: poke, by: bo, targets: [ana]}, expect: {refused: cannot_act}}
  - use: {feature: fade, by: ana}
  - use: {feature: poke, by: ana, targets: [bo]}
  - {show: bo, expect: {conditions: []}}
  - {show: ana, expect: {conditions: []}}
  - use: {feature: brace, by: bo}
  - move: {token: bo, to: D2}
  - {show: bo, expect: {effects: []}}
  - use: {feature: brace, by: bo}
  - use: {feature: trip, targets: [bo]}
  - {show: bo, expect: {effects: []}}

  # In a fight, a round runs from a turn to the same turn in the next round.
  - {initiative: {ana: 20, bo: 1}, expect: {order: [ana, bo], round: 1, turn: ana}}
  - {next: turn, expect: {turn: bo}}
  - use: {feature: shield, by: bo}
  - use: {feature: guard, by: bo}
  - use: {feature: surge, by: bo}
  - use: {feature: daze, by: bo}
  - use: {feature: burn, by: bo, targets: [ana]}
  - {show: ana, expect: {hp: 30}}
  - {next: turn, expect: {turn: ana, round: 2}}
  - {show: bo, expect: {stats: {shielded: 1, guarded: 1, surging: null, dazed: 1}}}
  - next
  - {show: bo, expect: {stats: {shielded: null, guarded: null, dazed: 1}}}
  - next
  - {show: bo, expect: {effects: []}}
  - wait: 5 rounds
  - {show: ana, expect: {hp: 24, effects: []}}
