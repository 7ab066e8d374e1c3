title: Combining features, auras and overlapping areas
map:
  size: [30, 12]
  walls: [{id: gate, kind: door, points: [[100, 0], [100, 60]]}]
features:
  ward: {duration: 1 minute, modifiers: {ac: power}}
  charm: {duration: 1 minute, potency: -power, modifiers: {luck: power}}
  halo: {always: true, while: not incapacitated, area: 10 ft aura, target: {attitude: friendly, self: true}, modifiers: {save_bonus: cha}}
  flash: {duration: 1 turn, area: 5 ft aura, modifiers: {glare: 1}}
  coals: {area: 5 ft sphere, lingers: true, acts: [enter, turn_start], damage: power fire}
  zap: {damage: 2}
tokens:
  - {id: weak, at: B2, stats: {power: 1}}
  - {id: strong, at: B3, stats: {power: 4}}
  - {id: knight, at: E6, hp: 50, ac: 10, team: party}
  - {id: paladin, at: T6, hp: 5, team: party, abilities: {cha: 16}, has: [halo]}
  - {id: squire, at: U6, team: party}
script:
  - use: {feature: ward, by: strong, targets: [knight]}
  - use: {feature: ward, by: weak, targets: [knight]}
  - use: {feature: charm, by: weak, targets: [knight]}
  - use: {feature: charm, by: strong, targets: [knight]}
  - {show: knight, expect: {stats: {ac: 14, luck: 1}}}
  - prefer: {token: knight, feature: ward, by: weak}
  - {show: knight, expect: {stats: {ac: 11}}}
  - end: {feature: ward, by: weak, token: knight}
  - {show: knight, expect: {stats: {ac: 14}}}
  - use: {feature: zap, targets: [knight]}
  - {use: {feature: zap, targets: [knight]}, expect: {results: {knight: {hp: 46}}}}

  # Of two fires on one spot only the hotter burns, and only once in a turn.
  - use: {feature: coals, by: weak, at: H6}
  - use: {feature: coals, by: strong, at: H6}
  - move: {token: knight, to: H6}
  - {show: knight, expect: {hp: 42}}
  - wait: 2 rounds
  - {show: knight, expect: {hp: 34}}

  # An aura stops at a door, moves with its source, and goes out while the source is down.
  - {show: paladin, expect: {stats: {save_bonus: 3}}}
  - {show: squire, expect: {stats: {save_bonus: null}}}
  - open: gate
  - {show: squire, expect: {stats: {save_bonus: 3}}}
  - use: {feature: halo, by: paladin}
  - {show: squire, expect: {effects: [{feature: halo}]}}
  - damage: {token: paladin, amount: 5}
  - {show: squire, expect: {effects: []}}
  - heal: {token: paladin, amount: 1}
  - {show: squire, expect: {stats: {save_bonus: 3}}}
  - move: {token: paladin, to: Q6}
  - {show: squire, expect: {effects: []}}
  # One that lasts only a turn stays where it was.
  - use: {feature: flash, by: weak}
  - place: {token: weak, at: B10}
  - {show: strong, expect: {stats: {glare: 1}}}
