title: Initiative, walking, pushes, lingering areas and conjured walls
include: [feats]
map:
  size: [30, 12]
  walls:
    - {points: [[25, 0], [25, 20]]}
    - {points: [[125, 0], [125, 60]]}
features:
  shove: {push: 15}
  thorns: {area: 10 ft cube, lingers: true, acts: [move], damage: 1 piercing}
  beam: {range: 120, area: cylinder 5 x 40, lingers: true, duration: 1 minute, concentration: true, moves: 20,
         acts: [appear, enter, turn_end], damage: 3 radiant}
  web: {area: 5 ft sphere, lingers: true, until: leaves, acts: [enter], save: dex, conditions: [restrained]}
  barrier: {range: 60, duration: 1 round, wall: {length: 60, height: 20, clear: true}}
tokens:
  - {id: ana, at: E2, hp: 30, abilities: {dex: 14}}
  - {id: bo, at: B10, hp: 30, has: [{name: rapid_action, tier: 3}]}
  - {id: cy, at: W6, hp: 30}
  - {id: crate, at: B12, kind: object}
script:
  - {move: {token: ana, to: F2}, expect: {length: 35, cell: F2}}
  - {move: {token: ana, to: AB2}, expect: {refused: no_way}}
  - place: {token: ana, at: V6}
  - {use: {feature: shove, by: ana, targets: [cy]}, expect: {results: {cy: {pushed: 10}}}}
  - {show: cy, expect: {cell: Y6}}

  - use: {feature: thorns, at: D10.se}
  - place: {token: bo, at: C10}
  - move: {token: bo, to: D10}
  - move: {token: bo, to: E10}
  - {show: bo, expect: {hp: 28}}
  - end: thorns

  - use: {feature: web, at: H10}
  - {move: {token: bo, to: K10, rolls: {saves: {bo: 3}}}, expect: {cell: G10, length: 10}}
  - {show: bo, expect: {conditions: [restrained]}}
  - place: {token: bo, at: K10}
  - {show: bo, expect: {conditions: []}}

  # Initiative Rank adds to the roll, and wins ties.
  - {initiative: {ana: 11, bo: 10, cy: 20}, expect: {order: [cy, bo, ana]}}
  - {next: ana, expect: {turn: ana, round: 1}}
  - {use: {feature: beam, by: ana, at: K10}, expect: {results: {bo: {hp: 25}}}}
  - {shift: {feature: beam, at: Q10}, expect: {refused: out_of_range}}
  - shift: {feature: beam, at: N10}
  - shift: {feature: beam, at: K10}
  - {show: bo, expect: {hp: 25}}
  - next: bo
  - {show: bo, expect: {hp: 25}}
  - next
  - {show: bo, expect: {hp: 22}}
  - set: {token: cy, hp: 0}
  - {next: turn, expect: {turn: bo, round: 3}}
  - set: {token: cy, hp: 30}
  - initiative: end

  - {use: {feature: barrier, by: ana, path: [[115, 0], [115, 65]]}, expect: {refused: too_long}}
  - use: {feature: barrier, by: ana, path: [[115, 0], [115, 60]]}
  - {sight: {from: ana, to: cy}, expect: {visible: true, clear_path: false}}
  - {preview: {area: 20 ft sphere, at: V6}, expect: {shielded_by: {cy: barrier}}}
  - wait: 1 round
  - {sight: {from: ana, to: cy}, expect: {clear_path: true}}

  - {add: {id: rat, at: B2, count: 3, size: tiny}, expect: {tokens: [rat1, rat2, rat3]}}
  - remove: rat2
  - draw: {wall: {kind: door, points: [[115, 0], [115, 60]]}}
  - {sight: {from: ana, to: cy}, expect: {visible: false}}
  - erase: door1
  - {sight: {from: ana, to: cy}, expect: {visible: true}}

  # A door that is drawn along a wall, or just beside it, is cut into it.
  - place: {token: ana, at: AA6}
  - draw: {wall: {id: hatch, kind: door, points: [[125, 25], [125, 30]], top: 8}}
  - draw: {wall: {id: postern, kind: door, points: [[125.4, 50], [125.3, 45]]}}
  - {preview: {area: 100 ft sphere, at: ana}, expect: {misses: [Y5, Y6, Y7, Y10]}}
  - open: hatch
  - {preview: {area: 100 ft sphere, at: ana}, expect: {covers: [Y6], misses: [Y2, Y10]}}
  - {preview: {area: 100 ft sphere, at: [132.5, 27.5, 12.5], layer: 2}, expect: {misses: [Y6]}}
  - open: postern
  - {preview: {area: 20 ft sphere, at: AA10}, expect: {covers: [Y10], misses: [Y12]}}
