title: Sight, earshot, fog, darkness and other senses
rules: {earshot: 40}
map:
  size: [30, 12]
  walls: [{points: [[100, 0], [100, 30]]}]
features:
  fog: {area: 10 ft sphere, lingers: true, duration: 1 minute, obscures: fog}
  dark: {area: 10 ft sphere, lingers: true, obscures: darkness}
  spark: {target: {point: seen}, area: 5 ft sphere}
  dart: {damage: 1}
  stab: {attack: 0, damage: 1}
tokens:
  - {id: scout, at: B6}
  - {id: bat, at: B7, senses: {blindsight: 60}, conditions: [blinded]}
  - {id: imp, at: B5, senses: [devil's sight 120 ft]}
  - {id: seer, at: B4, senses: [truesight 120]}
  - {id: mole, at: B8, senses: {tremorsense: 60}, conditions: [blinded, deafened]}
  - {id: orc, at: L6, hp: 50}
  - {id: ghost, at: D6, conditions: [invisible]}
  - {id: west, at: T4}
  - {id: east, at: U4}
script:
  - {sight: {from: scout, to: orc}, expect: {visible: true, audible: false, distance: 50}}
  - {sight: {from: scout, to: ghost}, expect: {visible: false, audible: true}}
  - {sight: {from: bat, to: ghost}, expect: {visible: true}}
  - {sight: {from: seer, to: ghost}, expect: {visible: true}}
  - {sight: {from: west, to: east}, expect: {visible: false, audible: true}}   # 25.5 ft round the wall's end
  - rules: {earshot: 25}
  - {sight: {from: west, to: east}, expect: {audible: false}}
  - use: {feature: dart, by: mole, targets: [orc]}
  - place: {token: orc, elevation: 5}
  - {use: {feature: dart, by: mole, targets: [orc]}, expect: {refused: undetected}}
  - place: {token: orc, elevation: 0}
  - {preview: {feature: stab, by: ghost, targets: [scout]}, expect: {results: {scout: {hit_chance: 0.7975}}}}
  - {preview: {feature: stab, by: scout, targets: [ghost]}, expect: {results: {ghost: {hit_chance: 0.3025}}}}

  - use: {feature: fog, at: H6}
  - {sight: {from: scout, to: orc}, expect: {visible: false, clear_path: true, cover: none}}
  - {sight: {from: bat, to: orc}, expect: {visible: true}}
  - {sight: {from: imp, to: orc}, expect: {visible: false}}
  - {preview: {feature: spark, by: scout, at: L6}, expect: {refused: not_seen}}
  - place: {token: scout, elevation: 90}
  - {sight: {from: scout, to: orc}, expect: {visible: true}}
  - place: {token: scout, elevation: 0}
  - wait: 1 minute
  - {sight: {from: scout, to: orc}, expect: {visible: true}}
  - use: {feature: dark, at: L6}
  - {sight: {from: scout, to: orc}, expect: {visible: false}}
  - {sight: {from: orc, to: scout}, expect: {visible: false}}
  - {sight: {from: imp, to: orc}, expect: {visible: true}}
  - rules: {diagonals: euclidean}
  - {sight: {from: scout, to: west}, expect: {distance: 87.821}}   # 87.5 ft east and 7.5 north
