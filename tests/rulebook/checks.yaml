title: DCs, attacks, conditions, advantage, Evasion and hit points
map:
  size: [12, 12]
  walls: [{points: [[30, 0], [30, 60]], cover: three_quarters}]
features:
  blast: {level: 1, save: {ability: Dexterity, dc: 11, success: half}, damage: 10 fire, upcast: 2}
  mixed: {save: {ability: con, success: half}, damage: 4d6 fire + 4d6 radiant}
  sword: {attack: {bonus: 5}, damage: 1d1 + 2 slashing}
  wand: {type: spell, attack: {}, damage: 4 slashing}
  fang: {attack: 5, damage: 4 piercing, save: {ability: str, success: full}, conditions: [prone]}
  evasion: {type: talent, evasion: dex}
  cure: {heal: 5, upcast: 5}
  aid: {temp_hp: 5}
  hold: {duration: 1 minute, save: {ability: wis, repeat: turn_end}, conditions: [paralyzed]}
  focus: {duration: 1 minute, concentration: true, modifiers: {ac: 1}}
  other_focus: {like: focus}
conditions:
  dazzled: {modifiers: {ac: -2}, disadvantage: con saves}
tokens:
  - {id: ana, at: B2, hp: 40, ac: 15, stats: {spell_attack: 7}}
  - {id: rogue, at: C2, hp: 40, has: [evasion]}
  - {id: far, at: H2, hp: 40, ac: 10}
  - {id: imp, at: B3, hp: 40, resist: [fire, slashing], bypassed: {types: slashing, by: magic}}
  - {id: bo, at: C3, hp: 10}
script:
  - {use: {feature: blast, by: ana, targets: [rogue], rolls: {saves: {rogue: 11}}}, expect: {results: {rogue: {damage: 0}}}}
  - {use: {feature: blast, by: ana, targets: [rogue], rolls: {saves: {rogue: 10}}}, expect: {results: {rogue: {damage: 5}}}}
  - {use: {feature: blast, by: ana, targets: [rogue], level: 3, dc: 20, rolls: {saves: {rogue: {total: 19}}}}, expect: {results: {rogue: {damage: 7, save: {roll: null, dc: 20}}}}}
  - {use: {feature: blast, by: ana, targets: [rogue], rolls: {saves: {rogue: success}, taken: {rogue: 1}}}, expect: {results: {rogue: {damage: 1, hp: 27}}}}
  - {preview: {feature: blast, by: ana, targets: [far]}, expect: {results: {far: {cover: three_quarters, fail_chance: 0.25, mean_damage: 6.25}}}}
  - {preview: {feature: blast, by: ana, targets: [bo], advantage: [bo]}, expect: {results: {bo: {fail_chance: 0.25, drop_chance: 0.25}}}}
  - {preview: {feature: blast, by: ana, targets: [bo], advantage: [bo], disadvantage: [bo]}, expect: {results: {bo: {fail_chance: 0.5}}}}

  # Each type is halved by itself, and one total will not do for a token that resists only part of it.
  - {use: {feature: mixed, targets: [imp], rolls: {damage: {fire: 15, radiant: 15}, saves: {imp: 20}}}, expect: {results: {imp: {damage: 10}}}}
  - {use: {feature: mixed, targets: [imp], rolls: {damage: 30}}, expect: {refused: damage_by_type}}
  - {use: {feature: mixed, targets: [far], rolls: {damage: 9, saves: {far: 20}}}, expect: {results: {far: {damage: 4}}}}

  - {use: {feature: sword, by: rogue, targets: [ana], rolls: {attacks: {ana: 9}}}, expect: {results: {ana: {attack: {total: 14, hit: false}, damage: 0}}}}
  - {use: {feature: sword, by: rogue, targets: [ana], rolls: {attacks: {ana: 10}}}, expect: {results: {ana: {damage: 3}}}}
  - {use: {feature: sword, by: rogue, targets: [ana], rolls: {attacks: {ana: 20}}}, expect: {results: {ana: {attack: {critical: true}, damage: 4}}}}
  - {preview: {feature: sword, by: rogue, targets: [ana]}, expect: {results: {ana: {hit_chance: 0.55, mean_damage: 1.7}}}}
  - {use: {feature: sword, by: ana, targets: [far], rolls: {attacks: {far: 9}}}, expect: {results: {far: {attack: {against: 15, hit: false}}}}}
  - set: {token: bo, ac: 2}
  - {use: {feature: sword, by: ana, targets: [bo], rolls: {attacks: {bo: 1}}}, expect: {results: {bo: {attack: {hit: false}}}}}
  - {use: {feature: sword, by: ana, targets: [imp], rolls: {attacks: {imp: 10}}}, expect: {results: {imp: {damage: 1}}}}
  - {use: {feature: wand, by: ana, targets: [imp], rolls: {attacks: {imp: 3}}}, expect: {results: {imp: {attack: {total: 10}, damage: 4}}}}
  - {use: {feature: fang, by: ana, targets: [imp], rolls: {attacks: {imp: 10}, saves: {imp: 15}}}, expect: {results: {imp: {damage: 4, conditions: null}}}}
  - {set: {token: imp, conditions: [dazzled]}, expect: {stats: {ac: 8}}}

  # Temporary hit points go first and do not add up; healing stops at the maximum, and lifts a token from 0.
  - use: {feature: aid, by: bo}
  - use: {feature: aid, by: bo}
  - {damage: {token: bo, amount: 7}, expect: {hp: 8, temp_hp: 0}}
  - {use: {feature: cure, by: bo}, expect: {results: {bo: {healed: 2, hp: 10}}}}
  - {damage: {token: bo, amount: 99 fire}, expect: {hp: 0, down: true}}
  - {use: {feature: cure, by: bo}, expect: {refused: cannot_act}}
  - {use: {feature: cure, by: ana, targets: [bo], level: 1}, expect: {results: {bo: {hp: 10}}}}

  - use: {feature: hold, by: ana, targets: [rogue], rolls: {saves: {rogue: 2}}}
  - {use: {feature: blast, by: ana, targets: [rogue], rolls: {saves: {rogue: 20}}}, expect: {results: {rogue: {save: {success: false}, damage: 10}}}}
  - {use: {feature: sword, by: ana, targets: [rogue], rolls: {attacks: {rogue: 10}}}, expect: {results: {rogue: {attack: {critical: true}}}}}
  - {move: {token: rogue, to: D2}, expect: {refused: cannot_act}}
  - {wait: 1 round, rolls: {saves: {rogue: 9}}}
  - {show: rogue, expect: {conditions: [paralyzed]}}
  - {wait: 1 round, rolls: {saves: {rogue: 10}}}
  - {show: rogue, expect: {conditions: []}}

  - use: {feature: focus, by: ana}
  - use: {feature: other_focus, by: ana}
  - {show: ana, expect: {concentrating: other_focus, stats: {ac: 16}}}
  - damage: {token: ana, amount: 2, rolls: {concentration: {ana: 10}}}
  - {damage: {token: ana, amount: 24, rolls: {concentration: {ana: 11}}}, expect: {concentrating: null, effects: []}}
  - use: {feature: focus, by: ana}
  - {set: {token: ana, conditions: [stunned]}, expect: {concentrating: null}}
