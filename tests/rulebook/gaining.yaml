title: Names, levels, tags, prerequisites, options and uses
map: {size: [12, 12]}
features:
  Flame Kin: {type: trait, tags: [fiery]}
  stoke: {prerequisites: [fiery]}
  second_flame: {prerequisites: [Flame Kin, level >= 2]}
  brawn: {type: talent, prerequisites: [str >= 13], modifiers: {might: 2}}
  heave: {type: talent, prerequisites: [might >= 2], modifiers: {lift: 1}}
  rage: {duration: 1 minute, conditions: [raging], uses: {count: 2, regain: long}}
  frenzy: {while: raging}
  wind: {heal: 4, uses: {count: 1, regain: short}}
  daily: {uses: {count: 1, regain: 1 day}}
  once: {uses: 1}
  gout: {damage: 1 fire, uses: {regain: recharge 5-6}}
  inspire: {uses: {count: cha, regain: long}}
  bolt: {options: [acid, cold], damage: 4 chosen}
  drain: {spends: {mp: 3}}
  lullaby: {tags: [sleep], conditions: [unconscious], damage: 1 psychic}
  hex: {type: spell, save: {ability: wis}}
tokens:
  - id: hero
    at: B2
    level: 2
    hp: 10/20
    abilities: {str: 13, cha: 14}
    stats: {mp: 4}
    has: [Flame Kin, brawn, heave]
  - {id: elf, at: C2, hp: 10, immune: [sleep], resist: [cold], advantage: [saves against magic]}
script:
  # Other features refer to a name, a tag or a level.
  - {use: {feature: stoke, by: hero}}
  - {use: {feature: stoke, by: elf}, expect: {refused: prerequisite}}
  - {use: {feature: second_flame, by: hero}}
  - set: {token: hero, level: 1}
  - {use: {feature: second_flame, by: hero}, expect: {refused: prerequisite}}
  - {use: {feature: lullaby, by: hero, targets: [elf]}, expect: {results: {elf: {damage: 0, conditions: null}}}}
  - {preview: {feature: hex, by: hero, targets: [elf]}, expect: {results: {elf: {fail_chance: 0.2025}}}}

  # One prerequisite is met by another feature; losing the first takes both, and both come back.
  - {show: hero, expect: {stats: {might: 2, lift: 1}}}
  - {set: {token: hero, abilities: {str: 12}}, expect: {stats: {might: null, lift: null}}}
  - {set: {token: hero, abilities: {str: 15}}, expect: {stats: {might: 2, lift: 1}}}
  - {use: {feature: frenzy, by: hero}, expect: {refused: prerequisite}}
  - {use: {feature: rage, by: hero}, expect: {targets: [hero]}}
  - {use: {feature: frenzy, by: hero}}

  - {use: {feature: bolt, by: hero, targets: [elf], option: cold}, expect: {results: {elf: {damage: 2}}}}
  - {use: {feature: bolt, by: hero, targets: [elf], option: acid}, expect: {results: {elf: {damage: 4}}}}

  # Uses, and each way that they come back.
  - {use: {feature: wind, by: hero}, expect: {results: {hero: {healed: 4, hp: 14}}}}
  - {use: {feature: wind, by: hero}, expect: {refused: no_uses}}
  - {use: {feature: wind, by: hero, force: true}, expect: {results: {hero: {hp: 18}}}}
  - use: {feature: daily, by: hero}
  - use: {feature: once, by: hero}
  - use: {feature: inspire, by: hero}
  - use: {feature: drain, by: hero}
  - {use: {feature: drain, by: hero}, expect: {refused: no_uses}}
  - {show: hero, expect: {stats: {mp: 1}, uses: {rage: 1, wind: 0, daily: 0, once: 0, inspire: 1}}}
  - rest: short
  - {show: hero, expect: {hp: 18, uses: {rage: 1, wind: null, daily: 0}}}
  - rest: long
  - {show: hero, expect: {hp: 20, stats: {mp: 4}, uses: {rage: null, daily: 0, once: 0}}}
  - wait: 14 hours 59 minutes
  - {use: {feature: daily, by: hero}, expect: {refused: no_uses}}
  - wait: 1 minute
  - use: {feature: daily, by: hero}
  - {use: {feature: once, by: hero}, expect: {refused: no_uses}}
  - use: {feature: gout, by: hero, targets: [elf]}
  - {wait: 1 round, rolls: {recharge: {hero: 4}}}
  - {use: {feature: gout, by: hero, targets: [elf]}, expect: {refused: no_uses}}
  - {wait: 1 round, rolls: {recharge: {hero: 5}}}
  - use: {feature: gout, by: hero, targets: [elf]}
