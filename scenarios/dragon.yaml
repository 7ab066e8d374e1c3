# A cone has height as well as width: flying gets you out of it, until the dragon looks up or takes off.
title: Fire over the Toll Yard
seed: 11
include: [srd]

map:
  size: [16, 13]
  walls:
    - {points: [[25, 20], [25, 10], [70, 10], [70, 25]], top: 10}
    - {points: [[25, 50], [25, 55], [70, 55], [70, 40]], top: 10}
  solids:
    - {id: trough, points: "H5:H6", top: 3}
    - {id: stable roof, points: [[35, 37], [55, 37], [55, 50], [35, 50]], bottom: 8, top: 9}

tokens:
  - {id: dragon, name: Cinderwing, like: young red dragon, at: C7, team: dragons}
  - {id: Brann, at: G7, team: party, hp: 70, saves: {dex: 1}}
  - {id: Pip, at: I6, team: party, hp: 45, saves: {dex: 7}, has: Evasion}
  - {id: Odo, at: I9, team: party, hp: 52, saves: {dex: 0}}
  - {id: Ilvane, at: G8, elevation: 20, team: party, hp: 38, saves: {dex: 2}}

script:
  - say: Cinderwing lands at the gate and weighs her choices. A level breath passes under Ilvane, 20 ft up.
    preview: {feature: breath, by: dragon, heading: east}
    expect:
      targets: [Brann, Pip, Odo]
      results:
        Brann: {cover: none, fail_chance: 0.75}  # he needs a 16 for DC 17
        Pip: {cover: half, fail_chance: 0.35}    # an 8, behind the trough
  - say: A breath at Ilvane passes over everyone else.
    preview: {feature: breath, by: dragon, toward: Ilvane, layer: 4}
    expect: {targets: [Ilvane]}
  - say: She takes the sure thing.
    use: {feature: breath, by: dragon, toward: Ilvane, layer: 4, rolls: {damage: 51, saves: {Ilvane: 16}}}
    expect: {results: {Ilvane: {damage: 25, hp: 13}}}
  - say: Her fire is spent, so she climbs.
    use: {feature: breath, by: dragon, heading: east}
    expect: {refused: no_uses}
  - place: {token: dragon, at: H7, elevation: 25}
  - say: It comes back on a 5 or a 6.
    wait: 1 round
    rolls: {recharge: {dragon: 5}}
  - say: From overhead the cone lands as a circle. The trough is no help now, and the stable roof is.
    use: {feature: breath, by: dragon, toward: [40, 35, 0], rolls: {damage: 58, saves: {Brann: 9, Pip: 12}}}
    expect:
      origin: [40, 35, 25]
      targets: [Brann, Pip]  # Ilvane is beside the cone's narrow tip
      shielded: [Odo]
      results:
        Brann: {damage: 58, hp: 12}
        Pip: {cover: none, damage: 0}  # 12 + 7, and Evasion
