# The same spells on hexes. Lengths stay in feet, and ranges are counted in hexes.
title: Wolves at the Standing Stones
seed: 12
include: [srd]

map:
  grid: hex
  size: [15, 13]
  solids:
    - {id: north stone, points: H4}
    - {id: east stone, points: K7}
    - {id: south stone, points: H10}

tokens:
  - {id: Wren, at: D7, team: party, hp: 38, ac: 14, stats: {spell_dc: 15}}
  - {id: Ilvane, at: C6, team: party, hp: 32, ac: 12, stats: {spell_dc: 15}}
  - {id: wolf, name: Wolf, like: wolf, at: [I7, H6, J9], team: pack}
  - {id: grey, name: Old Grey, like: wolf, hp: 30, at: N7, team: pack}

script:
  - say: The pack comes in between the stones.
    sight: {from: Wren, to: wolf1}
    expect: {distance: 25}
  - say: A 10-ft sphere takes a hex and the two rings round it, 1 + 6 + 12.
    preview: {feature: shatter, by: Ilvane, at: H7}
    expect: {count: 19, targets: [wolf1, wolf2]}
  - say: Wren would rather they came the hard way.
    use: {feature: spike growth, by: Wren, at: I7}
  - say: Two hexes of thorns are 2d4 each.
    move: {token: wolf1, to: G7}
    rolls: {damage: 4}
    expect: {length: 10, events: [{event: acts, hp: 7}, {event: acts, hp: 3}]}
  - say: Ilvane finishes the argument.
    use: {feature: fireball, by: Ilvane, at: I7, rolls: {damage: 24}}
    expect:
      covers: [E7, H6]
      misses: [D7, N7]
      results: {wolf1: {dropped: true}, wolf2: {dropped: true}, wolf3: {dropped: true}}
