# Fog stops sight and nothing else, so it helps least against something that does not need its eyes.
title: Fog in the Drowned Temple
seed: 4
include: [srd]

map:
  sketch: |
    ####################
    ###..............###
    ##...O...O...O....##
    #..................#
    #..................#
    ...................#
    #..................#
    #..................#
    ##...O...O...O....##
    ###..............###
    ####################

tokens:
  - {id: Wren, at: F6, team: party, hp: 38, ac: 14, stats: {spell_dc: 15}}
  - {id: Brann, at: G7, team: party, hp: 60, ac: 18, abilities: {str: 16}, stats: {proficiency: 3}}
  - {id: dragon, name: Mirefang, like: young black dragon, at: Q5, team: temple}
  - {id: priest, name: Marsh Priest, like: priest, at: P8, team: temple}

script:
  - say: The priest starts on a Hold Person. Brann would need a 13.
    preview: {feature: hold person, by: priest, targets: Brann}
    expect: {results: {Brann: {fail_chance: 0.6}}}
  - say: Wren is quicker.
    use: {feature: fog cloud, by: Wren, at: F6.se}
    expect: {targets: [Wren, Brann]}
  - say: That spell needs a target that its caster can see.
    use: {feature: hold person, by: priest, targets: Brann}
    expect: {refused: not_seen}
  - say: Mirefang's blindsight reaches 30 ft, and they are farther off than that.
    sight: {from: dragon, to: Brann}
    expect: {visible: false, clear_path: true, distance: 50}
  - say: So he wades in.
    move: {token: dragon, to: I6}
  - sight: {from: dragon, to: Brann}
    expect: {visible: true, distance: 10}
  - say: He sees Brann, who cannot see him. He needs an 11, and has two tries at it.
    preview: {feature: rend, by: dragon, targets: Brann}
    expect: {results: {Brann: {hit_chance: 0.75}}}
  - say: Brann swings blind. He needs a 12 on both dice.
    preview: {feature: glaive, by: Brann, targets: dragon}
    expect: {results: {dragon: {hit_chance: 0.2025}}}
  - say: Acid does not care about fog at all.
    use: {feature: breath, by: dragon, toward: Wren}
    rolls: {damage: 46, saves: {Wren: 17}, concentration: {Wren: 11}}
    expect: {results: {Wren: {damage: 23, hp: 15}}}
  - say: She needed an 11 to hold the spell through that, and got it. It is doing no good, so she lets it go.
    end: {feature: fog cloud, by: Wren}
  - sight: {from: priest, to: Brann}
    expect: {visible: true}
