title: Traits, feats, talents, maneuvers and spellcasting
map: {size: [12, 12]}
features:
  keen: {type: trait, offered_by: elf, modifiers: {notice: 1}}
  fleet: {type: trait, offered_by: wood elf, modifiers: {pace: 5}}
  style: {type: feat, offered_by: fighter, repeatable: true, options: [archery, duelling], modifiers: {styles: 1}}
  crit: {type: feat, offered_by: champion, modifiers: {critical: -1}}
  knack: {type: talent, repeat_options: true, modifiers: {knacks: 1}}
  sword: {range: reach, attack: 3, damage: 5 slashing}
  topple: {type: maneuver, level: 2, save: str, damage: 2 slashing, conditions: [prone]}
  precise: {type: maneuver, level: 1, attack_bonus: 4}
  wizardry: {type: spellcasting, ability: int, focus: [wand, orb]}
  piety: {type: spellcasting, ability: wis, focus: symbol}
  ray: {type: spell, attack: {}, save: con, damage: spell_mod cold}
tokens:
  - id: hero
    at: B2
    level: 5
    race: elf
    subrace: wood elf
    class: fighter
    subclass: champion
    abilities: {str: 12, dex: 18}
    stats: {proficiency: 3, stamina: 7}
    training: [martial]
    features: [keen, fleet, {name: style, option: archery}, {name: style, option: duelling}, crit, sword, topple, precise,
               knack, knack, knack, knack, {name: knack, trained: true}]
  - {id: sage, at: B3, level: 3, abilities: {int: 16, wis: 12}, stats: {proficiency: 2}, equipped: [orb], features: [wizardry, piety, ray]}
  - {id: dabbler, at: C3, level: 1, features: [ray]}
  - {id: orc, at: C2, hp: 90, ac: 15}
script:
  - {show: hero, expect: {stats: {notice: 1, pace: 5, styles: 2, critical: 19, knacks: 5, str_dc: 12, dex_dc: 15}}}
  - use: {feature: sword, by: hero, targets: [orc], maneuvers: [precise], rolls: {attacks: {orc: 8}}}
    expect: {results: {orc: {attack: {total: 15, hit: true}, damage: 5}}}
  - use: {feature: sword, by: hero, targets: [orc], maneuvers: [topple], rolls: {attacks: {orc: 2}}}
    expect: {results: {orc: {save: null, damage: 0}}}
  - use: {feature: sword, by: hero, targets: [orc], maneuvers: [topple], rolls: {attacks: {orc: 12}, saves: {orc: 14}}}
    expect: {results: {orc: {save: {dc: 15, success: false}, damage: 7, conditions: [prone]}}}
  - {use: {feature: topple, by: hero, targets: [orc], ability: str}, expect: {results: {orc: {save: {dc: 12}}}}}
  - {use: {feature: sword, by: hero, targets: [orc], maneuvers: [precise]}, expect: {refused: no_stamina}}
  - {use: {feature: topple, by: hero, targets: [orc], maneuvers: [precise]}, expect: {refused: one_maneuver}}

  - use: {feature: ray, by: sage, targets: [orc], rolls: {attacks: {orc: 10}, saves: {orc: 1}}}
    expect: {results: {orc: {attack: {total: 15}, save: {dc: 13}, damage: 3}}}
  - {set: {token: sage, equipped: [symbol]}, expect: {stats: {spell_dc: 11}}}
  - set: {token: sage, equipped: []}
  - {use: {feature: ray, by: sage, targets: [orc]}, expect: {refused: no_focus}}
  - {use: {feature: ray, by: dabbler, targets: [orc]}, expect: {results: {orc: {attack: {against: 15}}}}}
