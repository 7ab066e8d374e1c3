title: The SRD's entries in play
include: [srd-5.1]
map: {size: [40, 20]}
tokens:
  - {id: cleric, at: B2, team: party, hp: 60, stats: {spell_dc: 15}}
  - {id: archer, at: B3, team: party, hp: 60, ac: 11}
  - {id: ogre, like: ogre, at: C3, has: Evasion}
  - {id: goblin, like: goblin, at: S3, hp: 90}
  - {id: dragon, like: young brass dragon, at: AF12}
  - {id: fire, like: fire elemental, at: B15}
script:
  # A creature's own attack outranks the weapon of that name, and `has` adds to what it had: 2d8 + 4 on 5 to 20.
  - {preview: {feature: greatclub, by: ogre, targets: archer}, expect: {feature: ogre_greatclub, results: {archer: {mean_damage: 10.85}}}}
  # Beyond 80 ft a shortbow has disadvantage.
  - {preview: {feature: shortbow, by: goblin, targets: archer}, expect: {results: {archer: {hit_chance: 0.49}}}}
  - place: {token: goblin, at: R3}
  - {preview: {feature: shortbow, by: goblin, targets: archer}, expect: {results: {archer: {hit_chance: 0.7}}}}

  # A blessing's d4 is thrown with each roll.
  - use: {feature: bless, by: cleric, targets: archer}
  - {preview: {save: {dc: 22}, targets: archer}, expect: {results: {archer: {fail_chance: 0.925}}}}
  - {preview: {feature: {attack: 0}, by: archer, targets: ogre}, expect: {results: {ogre: {hit_chance: 0.625}}}}

  - use: {feature: fire breath, by: dragon, heading: north}
  - {use: {feature: sleep breath, by: dragon, heading: north}, expect: {refused: no_uses}}
  - use: {feature: {duration: 1 round, conditions: poisoned}, targets: fire}
  - {show: fire, expect: {conditions: [], effects: []}}

  # In 5.1 a moonbeam burns one that walks in, and not one that it is moved onto.
  - use: {feature: moonbeam, by: cleric, at: M3}
  - {shift: {feature: moonbeam, at: R3}, expect: {events: null}}
  - place: {token: goblin, at: U3}
  - {move: {token: goblin, to: S3, rolls: {damage: 8, saves: {goblin: 1}}}, expect: {events: [{event: acts, damage: 8}]}}

  - draw: {wall: {points: [[50, 0], [50, 50]], cover: half}}
  - {preview: {feature: sacred flame, by: cleric, targets: goblin, force: true}, expect: {results: {goblin: {cover: half, fail_chance: 0.6}}}}
