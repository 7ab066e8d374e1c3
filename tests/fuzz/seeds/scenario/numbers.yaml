# Every key that takes a number. tests/sim/files/numbers_test.cpp spoils each number in turn.
# Those on a line that ends with "signed" may be negative.
version: 1
seed: 3
rules: {earshot: 60}
map:
  size: [12, 12]
  cell: 5
  weld: 1
  ceiling: 60
  level: 1
  floors:
    - {size: [12, 12], height: 20}
    - sketch: ".k"
      legend: {k: {elevation: 5}}
      outline: [[0, 0], [20, 0], [20, 20]]  # signed
      holes: [[[8, 1], [9, 1], [9, 2]]]  # signed
  walls:
    - points: [[50, 0], [50, 20]]  # signed
      bottom: 1
      top: 9
      proximity: 10
      reverse_proximity: {sound: 20}
conditions:
  dazed: {modifiers: {ac: 2}}  # signed
features:
  Blast:
    type: spell
    level: 2
    range: 60
    area: {shape: sphere, radius: 10}
    save: {ability: dex, dc: 14}  # signed
    damage: 7 fire
    push: 5
    spares: 2
    target: {count: 3}
    upcast: {damage: 2, targets: 1, size: 5}
    uses: {count: 3, regain: 10 minutes}
    spends: {mp: 3}  # signed
  Mend: {heal: 4, temp_hp: 2, level: 1, upcast: {heal: 1}, uses: {recharge: 5}}
  Mist:
    area: {shape: cylinder, radius: 10, height: 10, lingers: true}
    duration: up to 1 minute
    moves: 30
    potency: 2  # signed
  Ray: {area: {shape: line, length: 30, width: 5}, damage: {cold: 3}, duration: 2 rounds}
  Box:
    area:
      shape: cube
      size: 10
      offset: [1, 1]  # signed
  Fan:
    area:
      shape: cone
      length: 15
      angle: 90
      turn: 10  # signed
      offset: {back: 5}  # signed
    zones: {tip: {area: {length: 5}, push: 5}}
  Rain: {area: {shape: square, size: 10, count: 2}}
  Dart: {area: {shape: polygon, points: [[0, 0], [20, 5], [20, 9]]}}  # signed
  Burst: {area: 20 ft sphere, uses: 2}
  Fence: {wall: {length: 30, height: 10}}
  Keen: {type: trait, tiers: 2, cost: 1, senses: {blindsight: 10}}
  Feel: {senses: [tremorsense 30]}
  Stab:
    attack: {bonus: 4}  # signed
    attack_bonus: 1  # signed
creatures:
  rat: {hp: 4, speed: 20}
tokens:
  - id: mage
    at: [7, 7]
    elevation: 0
    floor: 1
    level: 5
    hp: 20
    max_hp: 30
    temp_hp: 2
    reach: 10
    has: [{name: Keen, tier: 2}]
    ac: 12  # signed
    abilities: {dex: 14}  # signed
    saves: {dex: 3}  # signed
    stats: {mp: 9}  # signed
  - {id: orc, at: D4, hp: 50}
  - {like: rat, at: F6, count: 2}
script:
  - initiative: {mage: 17}
  - use:
      feature: Blast
      by: mage
      at: [17, 17,  # signed
           3]
      level: 3
      layer: 0
      dc: 12  # signed
      rolls: {damage: 7, saves: {orc: 12}, taken: {orc: 3}, concentration: {orc: 10}}
  - use: {feature: Mend, by: mage, targets: orc, rolls: {heal: 4, recharge: {mage: 5}}}
  - use: {feature: Stab, by: mage, targets: orc, rolls: {attacks: {orc: {total: 19}}}}  # signed
  - use: {feature: Fence, by: mage, path: [[30, 40], [40, 40]]}  # signed
  - use: {feature: Mist, by: mage, at: orc}
  - shift: {feature: Mist, at: [25, 25], heading: 45}  # signed
  - preview: {feature: Ray, by: mage, heading: 45}  # signed
  - preview: {feature: Box, by: mage, at: C3, toward: [40, 40]}  # signed
  - aim: {feature: Burst, by: mage, runners_up: 2}
  - move: {token: orc, to: [22, 17], elevation: 0}
  - damage: {token: orc, amount: 3}
  - heal: {token: orc, amount: 2}
  - set: {token: orc, hp: 9}
  - repeat: 2
    steps: [wait: 6 seconds]
