# In SRD 5.1 a fireball spreads round corners, as far as 20 ft along the shortest way.
title: Smoking Out the Warren
seed: 6
include: [srd-5.1]

features:
  Straight Fireball: {like: fireball, spreads: false}  # as SRD 5.2 has it

map:
  sketch: |
    ##################
    #########.....####
    #######.......####
    #######.##########
    #######.#....#####
    ..........#..#####
    #######.#.#..#####
    #######.#.###..###
    #####...#......###
    #####...##########
    ##################

tokens:
  - {id: Ilvane, at: A6, team: party, hp: 32, stats: {spell_dc: 15}}
  - {id: sentry, name: Sentry, like: kobold, at: J6, team: kobolds}
  - {id: slinger, name: Slinger, like: kobold, at: J8, team: kobolds}
  - {id: trapper, name: Trapper, like: kobold, at: J3, team: kobolds}
  - {id: chief, name: Chief, like: kobold, hp: 27, at: L2, team: kobolds}

script:
  - say: The kobolds know all about wizards, and keep round the corners.
    preview: {feature: straight fireball, by: Ilvane, at: H6}
    expect: {targets: [sentry], shielded: [slinger, trapper]}
  - say: Ilvane learnt hers from an older book.
    use: {feature: fireball, by: Ilvane, at: H6, rolls: {damage: 26}}
    expect:
      targets: [sentry, slinger, trapper]
      results: {slinger: {dropped: true}, trapper: {dropped: true}}  # even half of 26 is too much
