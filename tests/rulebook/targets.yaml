title: Distance, targets, attitude, consent and targeting yourself
rules:
  attitudes: {guards: {party: friendly}}
map:
  size: [30, 12]
  walls: [{points: [[100, 0], [100, 60]]}]
features:
  jab: {range: reach, damage: 1}
  stance: {range: self, duration: 1 minute}
  far: {damage: 1}
  smash: {target: {kind: object}, damage: 1}
  either: {target: {kind: [creature, object]}, damage: 1}
  turn: {area: 30 ft aura, target: {tags: undead}, damage: 1}
  aid: {target: {attitude: friendly}, heal: 1}
  other: {target: {self: false}, heal: 1}
  bind: {target: {willing: false}, conditions: [marked]}
  smother: {range: 30, area: {shape: space}, damage: 1}
  ward: {duration: 1 hour, area: {shape: aura, radius: 10, name: warding}}
  mend: {target: {aura: warding, attitude: friendly}, while: warding, heal: 1}
  chain: {area: 30 ft sphere, target: {count: 2}, damage: 1}
  sculpted: {area: 10 ft sphere, spares: 1, damage: 1}
tokens:
  - {id: hero, at: E5, team: party, hp: 20}
  - {id: giant, at: E8, size: large, reach: 15, team: raiders, hp: 20}
  - {id: guard, at: F5, team: guards, hp: 20}
  - {id: spy, at: D5, team: party, attitude: {hero: hostile}, hp: 20}
  - {id: ghoul, at: H5, team: raiders, tags: [undead], hp: 20}
  - {id: rat, at: H5, size: tiny, team: raiders, hp: 20}
  - {id: crate, at: E4, kind: object, hp: 20}
  - {id: hermit, at: Z5, hp: 20}
script:
  - {use: {feature: jab, by: hero, targets: [giant]}, expect: {refused: out_of_range}}
  - {use: {feature: jab, by: giant, targets: [hero]}, expect: {targets: [hero]}}
  - {use: {feature: stance, by: hero, targets: [guard]}, expect: {refused: out_of_range}}
  - {use: {feature: far, by: hero, targets: [hermit]}, expect: {refused: no_clear_path}}
  - {use: {feature: far, by: hero, targets: [hermit], force: true}, expect: {targets: [hermit]}}
  - {use: {feature: smash, by: hero, targets: [guard]}, expect: {refused: wrong_kind}}
  - {use: {feature: either, by: hero, targets: [guard, crate, hero]}, expect: {targets: [guard, crate, hero]}}
  - {use: {feature: turn, by: hero}, expect: {targets: [ghoul]}}
  - {use: {feature: aid, by: hero, targets: [guard]}, expect: {targets: [guard]}}
  - {use: {feature: aid, by: hero, targets: [spy]}, expect: {refused: wrong_attitude}}
  - {use: {feature: other, by: hero, targets: [hero]}, expect: {refused: wrong_attitude}}
  - {use: {feature: bind, by: hero, targets: [guard]}, expect: {refused: wrong_consent}}
  - {use: {feature: bind, by: hero, targets: [ghoul]}, expect: {targets: [ghoul]}}
  # The first fault in the rules' order counts, whichever target has it.
  - {use: {feature: aid, by: hero, targets: [spy, crate]}, expect: {refused: wrong_kind}}

  - {use: {feature: smother, by: hero, at: ghoul}, expect: {targets: [ghoul, rat], cells: [H5]}}
  - {preview: {feature: smother, by: hero, at: giant}, expect: {cells: [E8, F8, E9, F9]}}
  - {use: {feature: mend, by: hero}, expect: {refused: prerequisite}}
  - use: {feature: ward, by: hero}
  - {use: {feature: mend, by: hero}, expect: {targets: [guard]}}
  - {use: {feature: chain, by: hero, at: I5}, expect: {targets: [ghoul, rat]}}
  - {use: {feature: sculpted, by: hero, at: G5, spare: [hero, guard]}, expect: {refused: too_many_targets}}
  - {use: {feature: sculpted, by: hero, at: G5, spare: [guard]}, expect: {targets: [hero, ghoul, rat], spared: [guard]}}
