# Two characters built with feat points. `areacast sheet scenarios/duel.yaml brann` prints one of them.
title: A Duel at the Salt Gate
seed: 3
include: [feats]
rules: {feats: points}

map:
  sketch: |
    #####++#####
    ##........##
    #..O....O..#
    #..........#
    #..........#
    #..O....O..#
    ##........##
    ############

features:
  Stoneblood: {type: trait, level: 1, offered_by: dwarf, resist: poison}
  Deep Sight: {type: trait, level: 5, offered_by: dwarf, senses: {darkvision: 60}}
  Second Breath: {type: talent, range: self, heal: 1d10 + level, uses: {count: 1, regain: short}}
  Warhammer:
    weapon: warhammer
    range: reach
    attack: {against: guard, bonus: proficiency + str}
    damage: 1d8 + str bludgeoning
  # It rides on an attack and costs its level in stamina. The blow does its damage whatever the save.
  Sweep the Legs: {type: maneuver, level: 2, weapon: warhammer, save: str, conditions: prone}

tokens:
  - id: brann
    name: Brann
    at: E4
    team: gate
    level: 5
    race: dwarf
    class: warden
    abilities: {str: 16, dex: 12}
    stats: {end: 3, wil: 1, proficiency: 3, guard: 13, toughness: 14, resolve: 11, stamina: 3}
    training: [martial]
    equipped: [warhammer, shield]
    features:
      - Stoneblood
      - Deep Sight
      - Second Breath
      - Warhammer
      - Sweep the Legs
      - {name: Robust, tier: 2}               # 4 of his 18 points
      - {name: Perfect Guard, tier: 2}        # 4
      - {name: Resistance, option: fire}      # 2
      - {name: Unbreakable Toughness}         # 2
      - {name: Indomitable Resolve, tier: 2}  # 4, and he holds 2 back
  - id: sszira
    name: Sszira
    at: H5
    team: challengers
    level: 5
    abilities: {str: 10, dex: 18}
    stats: {end: 1, wil: 1, guard: 14}
    features:
      - {name: Living Weapon, tier: 4, option: [fire, precise]}  # 4 points
      - {name: Focused Strikes, tier: 2}                         # 6
      - {name: Rapid Action, tier: 3}                            # 6

script:
  - say: Brann has held the Salt Gate for eleven years.
    show: brann
    expect: {max_hp: 96, stats: {guard: 15, str_dc: 14}}  # 6 x (8 + 3 + 1), and 24 for Robust
  - say: He throws the better die, and the salamander is still quicker.
    initiative: {brann: 14, sszira: 9}
    expect: {order: [sszira, brann], turn: sszira}        # 9 + 4 + 3 against 14 + 1
  - say: Her claws are alight, but she is not there yet.
    use: {feature: Living Weapon, by: sszira, targets: brann}
    expect: {refused: out_of_range}
  - move: {token: sszira, to: F4}
  - say: For her, an 18 is a critical hit. He has stood at a forge, and takes half.
    use: {feature: Living Weapon, by: sszira, targets: brann, rolls: {attacks: {brann: 18}, damage: 15}}
    expect: {results: {brann: {attack: {total: 22, critical: true}, damage: 7, hp: 89}}}
  - next
  - say: Brann swings low.
    use:
      feature: Warhammer
      by: brann
      targets: sszira
      maneuvers: Sweep the Legs
      rolls: {attacks: {sszira: 8}, damage: 9, saves: {sszira: 13}}
    expect: {results: {sszira: {attack: {total: 14, hit: true}, save: {dc: 14, success: false}, hp: 51}}}
  - say: He has stamina for that only once.
    use: {feature: Warhammer, by: brann, targets: sszira, maneuvers: Sweep the Legs}
    expect: {refused: no_stamina}
  - say: From the ground, she needs an 11 on both of two dice.
    preview: {feature: Living Weapon, by: sszira, targets: brann}
    expect: {results: {brann: {hit_chance: 0.25}}}
  - say: She yields, and he gets his breath back.
    use: {feature: Second Breath, by: brann, rolls: {heal: 9}}
    expect: {results: {brann: {healed: 7, hp: 96}}}
