# A first look: a door, a window, and one fireball that has to be put in the right place.
title: The Crypt of the Ashen King
seed: 7
include: [srd]

map:
  # '#' is rock, 'O' a pillar, '=' a window, '+' a door, '/' an open door and '$' a secret one.
  # The columns run from A to Z, and the rows from 1 to 16.
  sketch: |
    ##########################
    ##....#######.......##...#
    ##..................$....#
    ##....#######.......##...#
    ###.###########=#/########
    #.....##.............#####
    #.....#...O...O...O...#..#
    #.....#...............#..#
    #.....................+..#
    #.....#...............#..#
    #.....#...O...O...O...#..#
    ##...###.............#####
    ###.######.####+####.#####
    ###.#####...##...##...####
    ###.#####...##...##...####
    ##########################
  ceiling: 15
  walls:
    - {id: great door, kind: door, points: [G9.ne, G9.se]}
  solids:
    - {id: tomb, points: "P9:R9", top: 3}

tokens:
  - {id: Ilvane, at: E9, team: party, hp: 32, ac: 12, stats: {spell_dc: 15}}
  - {id: Brann, at: F9, team: party, hp: 52, ac: 18}
  - {id: Pip, at: E11, team: party, hp: 38, ac: 15}
  - {id: king, name: Ashen King, like: wight, at: T9, team: undead}
  - {id: mummy, name: Mummy, like: mummy, at: P7, team: undead}
  - {id: ghoul, name: Ghoul, like: ghoul, at: Q10, team: undead}
  - {id: archer, name: Archer, like: skeleton, at: T7, team: undead}
  - {id: zombie, name: Zombie, like: zombie, at: S4, team: undead}
  - {id: priest, name: Bone Priest, like: cultist, at: P4, team: undead}

script:
  - say: Something is chanting behind the great door.
    sight: {from: Ilvane, to: king}
    expect: {visible: false, clear_path: false}
  - say: Brann puts his shoulder to it.
    open: great door
  - move: {token: Brann, to: J10}
    expect: {length: 20}
  - move: {token: Ilvane, to: K9}
    expect: {length: 30}
  - move: {token: Pip, to: I8}
  - say: Ilvane would like to drop her fireball in the chapel. It would burst on her side of the wall.
    preview: {feature: fireball, by: Ilvane, at: N3}
    expect: {origin_moved: true, misses: [N3, N4]}
  - say: She sends it over the tomb instead.
    use:
      feature: fireball
      by: Ilvane
      at: Q7.se
      rolls: {damage: 28, saves: {king: 14, mummy: 9, ghoul: 11, archer: 6, zombie: 12}}
    expect:
      targets: [king, mummy, ghoul, archer, zombie]
      shielded: [priest]                                  # rock and glass both stop it
      results:
        king: {cover: none, damage: 14}                   # 14 + 2 beats DC 15
        mummy: {cover: none, damage: 56}                  # dry wrappings take double
        ghoul: {cover: half, damage: 14}                  # 11 + 2, and 2 more for the tomb
        archer: {cover: half, damage: 28, dropped: true}  # 6 + 3, and 2 for the pillar, is not enough
        zombie: {cover: three_quarters, damage: 14}       # 12 - 2, and 5 for the doorpost
