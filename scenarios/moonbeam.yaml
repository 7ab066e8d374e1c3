# A fight in turns, with an area that stays, moves, and lasts only while its caster concentrates.
title: Moonlight on the Barrow Road
seed: 9
include: [srd]

map:
  sketch: |
    ..................
    ......O....O......
    ..............####
    ...O..........#..#
    ..............#..#
    .................#
    ..............#..#
    ...O..........#..#
    ..............####
    ......O....O......
    ..................

tokens:
  - id: Wren
    at: E6
    team: party
    hp: 38
    ac: 14
    abilities: {dex: 12, con: 14, wis: 18}
    stats: {proficiency: 3}
    has: Druid Spellcasting  # her DC is 8 + 3 + 4
  - {id: wight, name: Barrow Wight, like: wight, at: N6, team: undead}
  - {id: ghoul, name: Ghoul, like: ghoul, at: M3, team: undead}

script:
  - say: The barrow stands open, and its tenants are out.
    initiative: {Wren: {total: 19}, wight: {total: 12}, ghoul: {total: 8}}
    expect: {turn: Wren}
  - say: Wren calls the moon down on the wight, with a level 3 slot for 3d10.
    use: {feature: moonbeam, by: Wren, at: N6.nw, level: 3, rolls: {damage: 17, saves: {wight: 6}}}
    expect: {count: 4, results: {wight: {save: {total: 9, dc: 15}, damage: 17, hp: 65}}}
  - next: wight
  - say: It stands its ground and shoots. She keeps the spell with 9 + 2 against DC 10.
    use:
      feature: necrotic bow
      by: wight
      targets: Wren
      rolls: {attacks: {Wren: 15}, damage: 11, concentration: {Wren: 9}}
    expect: {results: {Wren: {hp: 27}}, events: [{event: concentration, save: {success: true}}]}
  - say: Ending a turn in the beam burns it again.
    next: ghoul
    rolls: {damage: 20, saves: {wight: 15}}
  - show: wight
    expect: {hp: 55}  # 15 + 3 saves, for half of 20
  - move: {token: ghoul, to: G5}
    expect: {length: 30}
  - next: Wren
    expect: {round: 2}
  - say: She drags the beam across the road, on to the ghoul.
    shift: {feature: moonbeam, by: Wren, at: G5.ne}
    rolls: {damage: 14, saves: {ghoul: 4}}
    expect: {covers: [G4, H4, G5, H5], events: [{event: acts, token: ghoul, damage: 14, hp: 8}]}
  - next: ghoul
  - move: {token: ghoul, to: F6}
  - say: Its claw barely scratches her, but a paralyzed druid cannot concentrate.
    use:
      feature: claw
      by: ghoul
      targets: Wren
      rolls: {attacks: {Wren: 14}, damage: 4, saves: {Wren: 5}, concentration: {Wren: 18}}
    expect: {results: {Wren: {hp: 23, conditions: [paralyzed]}}}
  - say: The road goes dark.
    show: Wren
    expect: {concentrating: null}
