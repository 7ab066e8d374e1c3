title: Feats bought with points, and the Narrator's rulings
include: [feats]
rules: {feats: points}
map: {size: [12, 12]}
features:
  venom: {damage: 8 toxic, conditions: [poisoned]}
  boom: {damage: 9 thunder}
tokens:
  - id: tank       # 10 of 12 points
    at: B2
    level: 3
    abilities: {end: 1, will: 3}
    features:
      - Robust
      - {name: vigour, tier: II}
      - {name: resistance, tier: 2, option: poison}
  - id: monk       # 26 of 27 points
    at: C2
    level: 8
    abilities: {str: 8, dex: 16}
    equipped: [sword, shield]
    features:
      - {name: living weapon, tier: 5, option: [precise, sonic], needs_hand: true}
      - {name: resistance, option: sonic}
      - {name: focused strikes}
      - {name: perfect guard, tier: 3}
      - {name: expertise, tier: 2}
      - indomitable resolve
      - unbreakable toughness
      - rapid action
  - {id: hazard, at: E5}
script:
  - {show: tank, expect: {max_hp: 56, hp: 56, stats: {max_mp: 64, mp: 64}}}
  - show: monk
    expect: {max_hp: 72, stats: {guard: 13, resolve: 11, toughness: 11, initiative_rank: 1, skill_cap: 2, skill_points: 2, critical: 19}}
  - {use: {feature: boom, by: hazard, targets: [monk]}, expect: {results: {monk: {damage: 4}}}}

  - {use: {feature: living_weapon, by: monk, targets: [tank]}, expect: {refused: no_weapon}}
  - set: {token: monk, equipped: [sword]}
  - {use: {feature: living_weapon, by: monk, targets: [hazard]}, expect: {refused: out_of_range}}
  # It hits on 7 to 20 for 1d12, and 19 or 20 adds another.
  - {preview: {feature: living_weapon, by: monk, targets: [tank]}, expect: {results: {tank: {hit_chance: 0.7, mean_damage: 5.2}}}}

  - {use: {feature: venom, by: hazard, targets: [tank]}, expect: {results: {tank: {damage: 0, conditions: [poisoned]}}}}
  - set: {token: tank, conditions: []}
  - rules: {no_damage_no_condition: true}
  - {use: {feature: venom, by: hazard, targets: [tank]}, expect: {results: {tank: {damage: 0, conditions: null}}}}
  - {use: {feature: venom, by: hazard, targets: [monk]}, expect: {results: {monk: {damage: 8, conditions: [poisoned]}}}}
  - {set: {token: tank, stats: {end: 0}}, expect: {max_hp: 44}}
  # A tier whose requirement is lost leaves the tier under it.
  - {set: {token: tank, stats: {wil: 2}}, expect: {stats: {max_mp: 48}}}
  # A feat does not add to itself.
  - use: {feature: perfect_guard, by: monk, targets: [monk]}
  - {show: monk, expect: {stats: {guard: 13}}}
