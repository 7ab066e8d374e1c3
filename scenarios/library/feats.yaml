# Ten feats with tiers. With `rules: {feats: points}` each tier takes its `cost` in feat points.
features:
  Resistance:
    type: feat
    cost: 2
    repeatable: true
    options: [acid, cold, fire, force, lightning, necrotic, psychic, radiant, thunder, poison]
    tiers: [{resist: chosen}, {immune: chosen}]
  Robust:
    type: feat
    cost: 2
    modifiers: {max_hp: 2 * tier * (level + 1)}
    tiers: [{prerequisites: end >= 1}, {prerequisites: end >= 3}]
  Vigour:
    type: feat
    cost: 2
    modifiers: {max_mp: 2 * tier * (level + 1)}
    tiers: [{prerequisites: wil >= 1}, {prerequisites: wil >= 3}]
  Indomitable Resolve: {type: feat, cost: 2, tiers: 3, modifiers: {resolve: tier}}
  Perfect Guard: {type: feat, cost: 2, tiers: 3, modifiers: {guard: tier}}
  Unbreakable Toughness: {type: feat, cost: 2, tiers: 3, modifiers: {toughness: tier}}
  Rapid Action: {type: feat, cost: 2, tiers: 3, modifiers: {initiative_rank: tier}}
  Expertise: {type: feat, cost: 2, tiers: 3, modifiers: {skill_cap: tier, skill_points: tier}}
  Living Weapon:
    type: feat
    cost: 1
    natural: true
    options:
      - [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder, poison]
      - [forceful, precise]
    attack: {bonus: forceful * str + precise * dex}
    tiers:
      - {damage: 1d4 chosen}
      - {damage: 1d6 chosen}
      - {damage: 1d8 chosen}
      - {damage: 1d10 chosen}
      - {damage: 1d12 chosen}
  Focused Strikes: {type: feat, cost: 3, tiers: 2, modifiers: {critical: -tier}}
