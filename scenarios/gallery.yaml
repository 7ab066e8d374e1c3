# Two floors. A floor is total cover, and a hole in it is not.
title: The Minstrels' Gallery
seed: 5
include: [srd]

map:
  floors:
    - name: Hall
      height: 15
      sketch: |
        ################
        #..............#
        #..............#
        #...O......O...#
        #..............#
        +..............#
        #..............#
        #..............#
        #...O......O...#
        #..............#
        #..............#
        ################
    - name: Gallery
      height: 15
      sketch: |
        ####=######=####
        #..............#
        #..............#
        #..............#
        #....>>>>>>....#
        #....>>>>>>....#
        #....>>>>>>....#
        #....>>>>>>....#
        #..............#
        #..............#
        #..............#
        ####=######=####
  level: Gallery

tokens:
  - {id: Odo, at: G6, floor: Hall, team: party, hp: 59, ac: 18, stats: {spell_dc: 16}}
  - {id: Ilvane, at: F7, floor: Hall, team: party, hp: 44, ac: 12, stats: {spell_dc: 16}}
  - {id: captain, name: Red Maud, like: bandit captain, at: L6, floor: Gallery, team: bandits}
  - {id: sniper, name: Sniper, like: bandit, at: L8, floor: Gallery, team: bandits}
  - {id: lookout, name: Lookout, like: bandit, at: O3, floor: Gallery, team: bandits}
  - {id: cook, name: Cook, like: commoner, at: M7, floor: Hall}

script:
  - say: Red Maud leans out over the hall. Her lookout keeps well back, but can be heard.
    sight: {from: Odo, to: captain}
    expect: {visible: true, distance: 25}
  - sight: {from: lookout, to: Odo}
    expect: {visible: false, cover: total, audible: true}
  - say: A fireball under the gallery would roast the cook and nobody else.
    preview: {feature: fireball, by: Ilvane, at: N7}
    expect: {targets: [cook], shielded: [captain, sniper]}
  - say: Flame Strike falls from above, so down here it starts under the gallery's boards.
    preview: {feature: flame strike, by: Odo, at: M7}
    expect: {origin: [62.5, 32.5, 14.94], targets: [cook]}
  - say: Ilvane sends her bead up through the well instead, to burst under the roof.
    use:
      feature: fireball
      by: Ilvane
      at: [52.5, 32.5, 25]
      layer: 3  # show the cells from 15 to 20 ft up, which are the gallery's
      rolls: {damage: 30, saves: {captain: 11, sniper: 7}}
    expect:
      targets: [captain, sniper]  # the hall's floor is 25 ft below it
      results:
        captain: {damage: 15, hp: 37}  # 11 + 5 meets DC 16
        sniper: {damage: 30, dropped: true}
