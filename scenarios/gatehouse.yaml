# A blast pushes foes back, and a conjured wall is as good as a built one while it lasts.
title: Holding the Gatehouse
seed: 8
include: [srd]

map:
  sketch: |
    ####################
    ....#####....#######
    ....#####....#######
    ....................
    ....................
    ....................
    ....#####....#######
    ....#####....#######
    ####################

tokens:
  - {id: Ilvane, at: H5, team: party, hp: 50, ac: 12, stats: {spell_dc: 17}}
  - {id: Pip, at: F4, team: party, hp: 45, ac: 15}
  - {id: ogre, name: Ogre, like: ogre, at: I4, team: raiders}
  - {id: sergeant, name: Sergeant, like: bugbear, at: I6, team: raiders}
  - {id: hound, name: Hell Hound, like: hell hound, at: Q5, team: raiders}
  - {id: warlock, name: Warlock, like: mage, at: S4, team: raiders}

script:
  - say: The raiders are in the passage. Ilvane claps her hands.
    use:
      feature: thunderwave
      by: Ilvane
      heading: east
      level: 2
      rolls: {damage: 14, saves: {ogre: 8, sergeant: 5}}
    expect:
      count: 9
      results:
        ogre: {damage: 14, pushed: 10}
        sergeant: {damage: 14, pushed: 10}  # he is thrown clear, just past the corner of the wall
  - move: {token: Ilvane, to: G5}
  - say: That makes room for a Wall of Force, from side to side.
    use: {feature: wall of force, by: Ilvane, path: [H4.ne, H6.se]}
  - say: They can see her perfectly well.
    sight: {from: warlock, to: Ilvane}
    expect: {visible: true, clear_path: false}
  - move: {token: hound, to: G6}
    expect: {refused: no_way}
  - say: The warlock cannot put a fireball on the far side of it.
    use: {feature: fireball, by: warlock, at: G5}
    expect: {refused: no_clear_path}
  - move: {token: hound, to: I5}
  - say: The hound breathes on it, for spite.
    use: {feature: fire breath, by: hound, heading: west}
    expect: {targets: [], shielded: [Ilvane, Pip]}
  - say: Ten minutes are long enough to bar the inner gate.
    wait: 10 minutes
  - sight: {from: warlock, to: Ilvane}
    expect: {clear_path: true}
