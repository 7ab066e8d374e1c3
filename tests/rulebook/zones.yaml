title: Zones of an area, and the SRD's walls
include: [srd]
map: {size: [40, 30]}
features:
  starfall:
    area: 15 ft sphere
    save: {ability: dex, dc: 15, success: half}
    damage: 10 radiant
    zones:
      core: {area: {radius: 5}, damage: 6d6 fire, push: 5}
  hedge: {area: wall 50 x 1, wall: {length: 50, height: 10}, lingers: true, duration: 1 minute}
  creeper:
    level: 1
    area: wall 20 x 1
    upcast: {size: 20}
    zones:
      shade: {area: {side: left, width: 5}, damage: 1}
tokens:
  - {id: mage, at: B2, stats: {spell_dc: 15}}
  - {id: inner, at: K5, hp: 200}
  - {id: outer, at: M5, hp: 200}
  - {id: caught, at: F15, hp: 200}
  - {id: warm, at: H17, hp: 200}
  - {id: cool, at: J14, hp: 200}
  - {id: bird, at: Z20, elevation: 10, hp: 200}
  - {id: far, at: AK25, hp: 200}
script:
  - preview: {feature: starfall, at: J5}
    expect: {results: {inner: {zone: core}, outer: {zone: null, mean_damage: 8.5}}}
  - use: {feature: starfall, at: J5, rolls: {damage: {core: 30}, saves: {inner: 1, outer: 1}}}
    expect: {results: {inner: {damage: 30, pushed: 5}, outer: {damage: 10, pushed: null}}}

  # As it appears, only those in the wall are burnt, and they get a save.
  - use: {feature: wall of fire, by: mage, path: [C15, N15], rolls: {damage: 20, saves: {caught: 20}}}
    expect: {targets: [caught, warm], results: {caught: {damage: 10}, warm: {zone: hot side, damage: null}}}
  - initiative: {warm: 20, cool: 19, mage: 1, inner: 1, outer: 1, caught: 1, bird: 1, far: 1}
  - {next: turn, rolls: {damage: 7}}
  - {show: warm, expect: {hp: 193}}
  - {next: turn, rolls: {damage: 7}}
  - {show: cool, expect: {hp: 200}}
  # From the hot side into the flames is an entry, though it was in the area all along.
  - move: {token: warm, to: H16, rolls: {damage: 9}}
  - {show: warm, expect: {hp: 193}}
  - move: {token: warm, to: H15, rolls: {damage: 9}}
  - {show: warm, expect: {hp: 184}}
  # A walk right through it, and a wait in it, burn too.
  - {move: {token: cool, to: J19, rolls: {damage: 5}}}
  - {show: cool, expect: {hp: 195}}
  - {wait: 1 round, rolls: {damage: 3}}
  - {show: caught, expect: {hp: 187}}
  # A shift turns the path as it was drawn.
  - {shift: {feature: wall of fire, at: C3, heading: south}, expect: {covers: [C3, C14, A14], misses: [C15, D3]}}
  - {aim: {feature: wall of fire, at: X20, goal: targets}, expect: {results: {bird: {zone: null}}}}
  - {preview: {feature: creeper, path: [V3, AD3], level: 2}, expect: {covers: [AD2, AD3]}}
  - {preview: {feature: creeper, at: V3, heading: east, level: 2}, expect: {covers: [AC2, AC3]}}

  - use: {feature: wall of ice, by: mage, at: B12, heading: east, force: true}
  - {sight: {from: caught, to: inner}, expect: {clear_path: false}}
  - {preview: {feature: grease, at: Z20}, expect: {targets: []}}
  - use: {feature: meteor swarm, at: [Z20, AA20, AK24], rolls: {damage: {fire: 30, bludgeoning: 30}, saves: {bird: 1, far: 1}}}
    expect: {results: {bird: {damage: 60}, far: {damage: 60}}}
  # An area stays with its solid wall.
  - use: {feature: hedge, path: [AF2, AF9]}
  - {shift: {feature: hedge, at: AH2, heading: south}, expect: {refused: no_such_effect}}
  # To erase the wall ends the whole feature.
  - erase: hedge
  - {end: {feature: hedge}, expect: {refused: no_such_effect}}
  # Conjured walls take no numbers from those that are drawn.
  - {draw: {wall: {points: [AJ24.nw, AJ26.nw, AM26.nw, AM24.nw, AJ24.nw]}}, expect: {id: wall1}}
  - {sight: {from: bird, to: far}, expect: {visible: false}}
  - erase: wall1
  - {sight: {from: bird, to: far}, expect: {visible: true}}
