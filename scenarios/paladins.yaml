# Auras move with their source and stop at walls. Two of one kind do not add up, and different features do.
title: Two Oaths, One Shield
seed: 2
include: [srd]

map:
  sketch: |
    ################
    #....|.........#
    #....|.........#
    #....+.........#
    #----+.........#
    #..............#
    #..............+
    #..............#
    #..............#
    ################

tokens:
  - {id: Aldith, at: H6, team: party, hp: 60, abilities: {cha: 18}, has: Aura of Protection}
  - {id: Corvin, at: H8, team: party, hp: 24, abilities: {cha: 14}, has: Aura of Protection}
  - {id: Pip, at: I7, team: party, hp: 40, ac: 15, saves: {dex: 3}}
  - {id: Odo, at: E4, team: party, hp: 45, saves: {dex: 0}}
  - {id: mage, name: The Usurper, like: mage, at: O7, team: court}

script:
  - say: Pip stands in both auras, and only the stronger counts.
    show: Pip
    expect:
      stats: {save_bonus: 4}
      effects: [{by: Aldith, applies: true}, {by: Corvin, applies: false}]
  - say: Corvin's Shield of Faith is another feature, so it holds beside them.
    use: {feature: shield of faith, by: Corvin, targets: Pip}
  - show: Pip
    expect: {stats: {ac: 17, save_bonus: 4}}
  - say: Aldith goes to fetch Odo from the vestry. Her aura goes with her, and Corvin's takes over.
    move: {token: Aldith, to: G4}
  - show: Pip
    expect: {stats: {save_bonus: 2}}
  - say: Odo is near enough, but the door is shut.
    show: Odo
    expect: {effects: []}
  - open: door1
  - show: Odo
    expect: {stats: {save_bonus: 4}}
  - say: The Usurper has waited for them to part.
    use:
      feature: lightning bolt
      by: mage
      toward: H7.se
      rolls: {damage: 27, saves: {Pip: 9, Corvin: 6}}
    expect:
      targets: [Pip, Corvin]
      results:
        Pip: {save: {total: 14, dc: 14}, damage: 13}  # 9 + 3, and the aura's 2 makes the difference
        Corvin: {damage: 27, dropped: true}
  - say: With Corvin down, both his aura and his spell are gone.
    show: Pip
    expect: {stats: {ac: 15}, effects: []}
