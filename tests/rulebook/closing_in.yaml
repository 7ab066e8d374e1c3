title: Moving toward a foe, uses with no target, and what hangs on hit points
map:
  size: [20, 12]
  walls: [{points: [[50, 30], [50, 60]]}]
features:
  axe: {range: reach, damage: 3 slashing, uses: 1}
  fury: {while: hp < 10, modifiers: {power: 2}}
  trance: {range: self, duration: 1 hour, concentration: true}
  wither: {modifiers: {max_hp: -30}, duration: 1 minute}
tokens:
  - {id: orc, at: B2, team: foes, hp: 30, speed: 30, has: [fury]}
  - {id: imp, at: A2, team: foes, hp: 30}
  - {id: ana, at: L2, team: party, hp: 30}
  - {id: bo, at: K11, team: party, hp: 5}
script:
  - {move: {token: orc, to: nearest}, expect: {length: 30}}
  - {sight: {from: orc, to: ana}, expect: {distance: 20}}
  - {move: {token: orc, to: nearest}, expect: {length: 15}}
  - {sight: {from: orc, to: ana}, expect: {distance: 5}}
  - {move: {token: orc, to: nearest}, expect: {length: 0}}
  # A foe behind a wall is not in reach, and a token with no speed goes the whole way.
  - place: {token: imp, at: J11}
  - move: {token: imp, to: weakest}
  - {sight: {from: imp, to: bo}, expect: {distance: 5, clear_path: true}}

  - {use: {feature: axe, by: orc}, expect: {refused: no_placement}}
  - {use: {feature: axe, by: orc, targets: nearest}, expect: {refused: null, targets: [ana]}}

  - {damage: {token: orc, amount: 25}, expect: {stats: {power: 2}}}
  - {heal: {token: orc, amount: 25}, expect: {stats: {power: null}}}

  - use: {feature: trance, by: ana}
  - use: {feature: wither, targets: [ana]}
  - {show: ana, expect: {hp: 0, concentrating: null}}
