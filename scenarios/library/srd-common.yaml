# What SRD 5.1 and SRD 5.2 have alike. Both `srd` and `srd-5.1` include it.
# Adapted, with changes, from material by Wizards of the Coast LLC under CC BY 4.0: NOTICE has the credit.
features:
  # Spells with an area or a wall
  Alarm:
    type: spell
    level: 1
    range: 30
    area: {shape: cube, size: 20}
    duration: 8 hours
    lingers: true
    note: Area only; the GM resolves the rest.
  Antilife Shell:
    type: spell
    level: 5
    range: self
    area: {shape: aura, radius: 10}
    duration: 1 hour
    concentration: true
    note: Area only; the GM keeps living creatures out of it.
  Antimagic Field:
    type: spell
    level: 8
    range: self
    area: {shape: aura, radius: 10}
    duration: 1 hour
    concentration: true
    note: Area only; magic still works in it unless the GM stops it.
  Burning Hands:
    type: spell
    level: 1
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, success: half}
    damage: 3d6 fire
    upcast: 1d6
  Call Lightning:
    type: spell
    level: 3
    range: 120
    target: {point: seen}
    area: {shape: sphere, radius: 5}
    save: {ability: dex, success: half}
    damage: 3d10 lightning
    upcast: 1d10
    duration: 10 minutes
    concentration: true
    note: This is one bolt; use it again for the next. The GM sees to the cloud, and to 1d10 more in a real storm.
  Calm Emotions:
    type: spell
    level: 2
    range: 60
    target: {kind: creature}
    area: {shape: sphere, radius: 20}
    save: {ability: cha}
    duration: 1 minute
    concentration: true
    note: Area and save only. It takes only humanoids, and the GM chooses what is calmed.
  Cone of Cold:
    type: spell
    level: 5
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, success: half}
    damage: 8d8 cold
    upcast: 1d8
  Confusion:
    type: spell
    level: 4
    range: 90
    target: {kind: creature}
    area: {shape: sphere, radius: 10}
    save: {ability: wis, repeat: turn_end}
    upcast: {size: 5}
    duration: 1 minute
    concentration: true
    note: The GM rolls a d10 for what a confused creature does with each turn.
  Control Water:
    type: spell
    level: 4
    range: 300
    area: {shape: cube, size: 100}
    duration: 10 minutes
    concentration: true
    lingers: true
    note: Area only. A whirlpool is smaller, and does 2d8 bludgeoning, or half on a Strength save.
  Create or Destroy Water:
    type: spell
    level: 1
    range: 30
    area: {shape: cube, size: 30}
    upcast: {size: 5}
    note: Area only; the GM resolves the rest.
  Daylight:
    type: spell
    level: 3
    range: 60
    area: {shape: sphere, radius: 60}
    duration: 1 hour
    lingers: true
    note: Area only; the GM resolves the rest.
  Earthquake:
    type: spell
    level: 8
    range: 500
    target: {point: seen}
    area: {shape: cylinder, radius: 100, height: 5}
    save: {ability: dex}
    conditions: prone
    duration: 1 minute
    concentration: true
    lingers: true
    note: >-
      This is one tremor; use it again each round. 'end' it on a token that stands up. Fissures, buildings and
      broken concentration are left to the GM.
  Faerie Fire:
    type: spell
    level: 1
    range: 60
    area: {shape: cube, size: 20}
    save: {ability: dex}
    immune: invisible
    advantage: attacks against
    duration: 1 minute
    concentration: true
  Fear:
    type: spell
    level: 3
    tags: frightened
    range: self
    target: {kind: creature}
    area: {shape: cone, length: 30}
    save: {ability: wis}
    conditions: frightened
    duration: 1 minute
    concentration: true
    note: The GM makes them flee, and rolls a new save for one that ends its turn out of the caster's sight.
  Fire Storm:
    type: spell
    level: 7
    range: 150
    area: {shape: cube, size: 10, count: 10}
    save: {ability: dex, success: half}
    damage: 7d10 fire
    note: The GM sees that each cube adjoins another.
  Flaming Sphere:
    type: spell
    level: 2
    range: 60
    area: {shape: sphere, radius: 7.5}
    save: {ability: dex, success: half}
    damage: 2d6 fire
    upcast: 1d6
    duration: 1 minute
    concentration: true
    lingers: true
    acts: turn_end
    moves: 30
    note: The area is 5 ft round the ball. The GM rolls for a creature that it rams.
  Freezing Sphere:
    type: spell
    level: 6
    range: 300
    area: {shape: sphere, radius: 60}
    save: {ability: con, success: half}
    damage: 10d6 cold
    upcast: 1d6
  Globe of Invulnerability:
    type: spell
    level: 6
    range: self
    area: {shape: sphere, radius: 10}
    duration: 1 minute
    concentration: true
    lingers: true
    note: Area only; 'spare' those inside from spells of level 5 or lower that come from outside.
  Grease:
    type: spell
    level: 1
    range: 60
    area: {shape: square, size: 10}
    save: {ability: dex}
    conditions: prone
    duration: 1 minute
    lingers: true
    acts: [appear, enter, turn_end]
    note: End it on a token that stands up.
  Hallucinatory Terrain:
    type: spell
    level: 4
    range: 300
    area: {shape: cube, size: 150}
    duration: 24 hours
    lingers: true
    note: Area only; the GM resolves the rest.
  Hypnotic Pattern:
    type: spell
    level: 3
    tags: charmed
    range: 120
    target: {kind: creature}
    area: {shape: cube, size: 30}
    save: {ability: wis}
    conditions: [charmed, incapacitated]
    states: immobile
    duration: 1 minute
    concentration: true
    until: damaged
    note: "'spare' any who cannot see it, and 'end' it on one who is shaken awake."
  Lightning Bolt:
    type: spell
    level: 3
    range: self
    area: {shape: line, length: 100, width: 5}
    save: {ability: dex, success: half}
    damage: 8d6 lightning
    upcast: 1d6
  Magic Circle:
    type: spell
    level: 3
    range: 10
    target: {kind: creature, point: seen}
    area: {shape: cylinder, radius: 10, height: 20}
    duration: 1 hour
    lingers: true
    note: Area only; the GM keeps out the chosen kinds of creature.
  Major Image:
    type: spell
    level: 3
    range: 120
    target: {point: seen}
    area: {shape: cube, size: 20}
    duration: 10 minutes
    concentration: true
    lingers: true
    note: Area only; the GM resolves the rest.
  Move Earth:
    type: spell
    level: 6
    range: 120
    area: {shape: square, size: 40}
    duration: 2 hours
    concentration: true
    lingers: true
    note: Area only; the GM resolves the rest.
  Plant Growth:
    type: spell
    level: 3
    range: 150
    area: {shape: sphere, radius: 100}
    note: Area only; the GM resolves the rest.
  Private Sanctum:
    type: spell
    level: 4
    range: 120
    area: {shape: cube, size: 100}
    upcast: {size: 100}
    duration: 24 hours
    lingers: true
    note: Area only; the GM resolves the rest.
  Programmed Illusion:
    type: spell
    level: 6
    range: 120
    area: {shape: cube, size: 30}
    duration: indefinite
    lingers: true
    note: Area only; the GM resolves the rest.
  Purify Food and Drink:
    type: spell
    level: 1
    range: 10
    area: {shape: sphere, radius: 5}
    note: Area only; the GM resolves the rest.
  Reverse Gravity:
    type: spell
    level: 7
    range: 100
    area: {shape: cylinder, radius: 50, height: 100}
    save: {ability: dex}
    duration: 1 minute
    concentration: true
    lingers: true
    note: Area and save only; 'place' at the top those who do not catch hold of something.
  Silence:
    type: spell
    level: 2
    range: 120
    area: {shape: sphere, radius: 20}
    conditions: deafened
    immune: thunder
    duration: 10 minutes
    concentration: true
    lingers: true
    note: The GM stops spoken spells in it, and sound that would cross it.
  Silent Image:
    type: spell
    level: 1
    range: 60
    area: {shape: cube, size: 15}
    duration: 10 minutes
    concentration: true
    lingers: true
    note: Area only; the GM resolves the rest.
  Slow:
    type: spell
    level: 3
    range: 120
    target: {attitude: [hostile, indifferent], count: 6}
    area: {shape: cube, size: 40}
    save: {ability: wis, repeat: turn_end}
    modifiers: {ac: -2, dex_save: -2}
    duration: 1 minute
    concentration: true
    note: Half speed and lost actions are left to the GM.
  Spike Growth:
    type: spell
    level: 2
    range: 150
    area: {shape: cylinder, radius: 20, height: 5}
    damage: 2d4 piercing
    duration: 10 minutes
    concentration: true
    lingers: true
    acts: move
    note: The GM counts the ground as difficult.
  Symbol:
    type: spell
    level: 7
    range: touch
    area: {shape: sphere, radius: 60}
    save: {ability: con, success: half}
    damage: 10d10 necrotic
    duration: 10 minutes
    lingers: true
    acts: [appear, enter, turn_end]
    note: "This is the glyph of death: use it when it is set off, with the caster's 'dc' and no 'by'."
  Thunderwave:
    type: spell
    level: 1
    range: self
    area: {shape: cube, size: 15, face: side}
    save: {ability: con, success: half}
    damage: 2d8 thunder
    push: 10
    upcast: 1d8
  Wall of Fire:
    type: spell
    level: 4
    range: 120
    area: {shape: wall, length: 60, width: 1, height: 20}
    save: {ability: dex, success: half}
    damage: 5d8 fire
    upcast: 1d8
    duration: 1 minute
    concentration: true
    lingers: true
    zones:
      flames: {save: none, acts: [enter, turn_end]}
      hot side: {area: {side: right, width: 10}, save: none, acts: turn_end}
    note: It is hot on the right of its path. The GM counts it as opaque.
  Wall of Fire Ring:
    type: spell
    level: 4
    range: 120
    area: {shape: ring, radius: 10, width: 1, height: 20}
    save: {ability: dex, success: half}
    damage: 5d8 fire
    upcast: 1d8
    duration: 1 minute
    concentration: true
    lingers: true
    zones:
      flames: {save: none, acts: [enter, turn_end]}
      hot side: {area: {width: 10}, save: none, acts: turn_end}
    note: It is hot on the inside. The GM counts it as opaque.
  Wall of Force:
    type: spell
    level: 5
    range: 120
    wall: {length: 100, height: 10, clear: true}
    duration: 10 minutes
    concentration: true
  Wall of Ice:
    type: spell
    level: 6
    range: 120
    area: {shape: wall, length: 100, width: 1, height: 10}
    wall: {length: 100, height: 10}
    save: {ability: dex, success: half}
    damage: 10d6 cold
    upcast: 2d6
    duration: 10 minutes
    concentration: true
    note: The GM pushes those in its way to one side, and sees to broken panels and their frigid air.
  Wall of Stone:
    type: spell
    level: 5
    range: 120
    wall: {length: 100, height: 10}
    duration: 10 minutes
    concentration: true
    note: The GM rolls a Dexterity save for anyone it would shut in, and keeps count of damage to its panels.
  Wall of Thorns:
    type: spell
    level: 6
    range: 120
    area: {shape: wall, length: 60, width: 5, height: 10}
    save: {ability: dex, success: half}
    damage: 7d8 piercing
    upcast: 1d8
    duration: 10 minutes
    concentration: true
    lingers: true
    obscures: fog
    zones:
      thorns: {damage: 7d8 slashing, upcast: 1d8, acts: [enter, turn_end]}
    note: Each foot walked in it costs four.
  Wall of Thorns Ring:
    type: spell
    level: 6
    range: 120
    area: {shape: ring, radius: 10, width: 5, height: 20}
    save: {ability: dex, success: half}
    damage: 7d8 piercing
    upcast: 1d8
    duration: 10 minutes
    concentration: true
    lingers: true
    obscures: fog
    zones:
      thorns: {damage: 7d8 slashing, upcast: 1d8, acts: [enter, turn_end]}
    note: Each foot walked in it costs four.
  Web:
    type: spell
    level: 2
    range: 60
    area: {shape: cube, size: 20}
    save: {ability: dex}
    conditions: restrained
    duration: 1 hour
    concentration: true
    until: leaves
    lingers: true
    acts: [enter, turn_start]
    note: "'end' it on a token that breaks free. Burning webs and difficult ground are left to the GM."
  Zone of Truth:
    type: spell
    level: 2
    range: 60
    target: {kind: creature}
    area: {shape: sphere, radius: 15}
    save: {ability: cha}
    duration: 10 minutes
    lingers: true
    acts: [enter, turn_start]
    note: One that fails cannot lie while it is inside.

  # Spells with targets
  Bless:
    type: spell
    level: 1
    range: 30
    target: {kind: creature, count: 3}
    modifiers: {attack_bonus: 1d4, save_bonus: 1d4}
    upcast: {targets: 1}
    duration: 1 minute
    concentration: true
  Disintegrate:
    type: spell
    level: 6
    range: 60
    target: {count: 1, needs: sight}
    save: dex
    damage: 10d6 + 40 force
    upcast: 3d6
    note: Whatever it brings to 0 hit points is dust.
  Eldritch Blast:
    type: spell
    level: 0
    range: 120
    attack: {against: ac}
    damage: 1d10 force
    note: This is one beam; there are two at level 5, three at 11 and four at 17.
  Fire Bolt:
    type: spell
    level: 0
    range: 120
    target: {count: 1}
    attack: {against: ac}
    damage: (1 + (level + 1) / 6)d10 fire
  Greater Invisibility:
    type: spell
    level: 4
    range: touch
    target: {kind: creature, count: 1}
    conditions: invisible
    duration: 1 minute
    concentration: true
  Guiding Bolt:
    type: spell
    level: 1
    range: 120
    target: {kind: creature, count: 1}
    attack: {against: ac}
    damage: 4d6 radiant
    upcast: 1d6
    note: On a hit, give 'advantage' to the next attack on the target before the caster's next turn ends.
  Haste:
    type: spell
    level: 3
    range: 30
    target: {kind: creature, count: 1, willing: true, needs: sight}
    modifiers: {ac: 2}
    advantage: dex saves
    duration: 1 minute
    concentration: true
    note: Double speed, the extra action and the turn lost afterwards are left to the GM.
  Hold Person:
    type: spell
    level: 2
    range: 60
    target: {kind: creature, count: 1, needs: sight}
    save: {ability: wis, repeat: turn_end}
    conditions: paralyzed
    upcast: {targets: 1}
    duration: 1 minute
    concentration: true
    note: It takes only humanoids; the GM checks that.
  Invisibility:
    type: spell
    level: 2
    range: touch
    target: {kind: creature, count: 1}
    conditions: invisible
    upcast: {targets: 1}
    duration: 1 hour
    concentration: true
    until: attacks
    note: "'end' it on one who casts a harmless spell."
  Magic Missile:
    type: spell
    level: 1
    range: 120
    target: {kind: creature, count: 1, needs: sight}
    damage: 3d4 + 3 force
    upcast: 1d4 + 1
    note: All the darts go to one target; to share them out, use it on each with its own 'damage'.
  Ray of Frost:
    type: spell
    level: 0
    range: 60
    target: {kind: creature, count: 1}
    attack: {against: ac}
    damage: (1 + (level + 1) / 6)d8 cold
    note: A hit takes 10 ft off its speed for a round, which is left to the GM.
  Sacred Flame:
    type: spell
    level: 0
    range: 60
    target: {kind: creature, count: 1, needs: sight}
    save: dex
    damage: (1 + (level + 1) / 6)d8 radiant
    ignores_cover: true
  Scorching Ray:
    type: spell
    level: 2
    range: 120
    attack: {against: ac}
    damage: 2d6 fire
    note: This is one ray of three, with one more for each higher level.
  Shield:
    type: spell
    level: 1
    range: self
    modifiers: {ac: 5}
    until: user_turn_start
    note: Use it before the attack that it answers. The GM stops Magic Missile.
  Shield of Faith:
    type: spell
    level: 1
    range: 60
    target: {kind: creature, count: 1}
    modifiers: {ac: 2}
    duration: 10 minutes
    concentration: true

  # Traits
  Evasion: {evasion: dex}
  Magic Resistance: {advantage: saves against magic}
  Bard Spellcasting: {type: spellcasting, ability: cha}
  Cleric Spellcasting: {type: spellcasting, ability: wis}
  Druid Spellcasting: {type: spellcasting, ability: wis}
  Paladin Spellcasting: {type: spellcasting, ability: cha}
  Ranger Spellcasting: {type: spellcasting, ability: wis}
  Sorcerer Spellcasting: {type: spellcasting, ability: cha}
  Warlock Spellcasting: {type: spellcasting, ability: cha}
  Wizard Spellcasting: {type: spellcasting, ability: int}

  # Weapons
  Battleaxe: {tags: weapon, range: reach, attack: proficiency + str, damage: 1d8 + str slashing}
  Club: {tags: weapon, range: reach, attack: proficiency + str, damage: 1d4 + str bludgeoning}
  Dagger:
    tags: weapon
    range: 20/60
    attack: proficiency + max(str, dex)
    damage: 1d4 + max(str, dex) piercing
  Glaive: {tags: weapon, range: 10, attack: proficiency + str, damage: 1d10 + str slashing}
  Greataxe: {tags: weapon, range: reach, attack: proficiency + str, damage: 1d12 + str slashing}
  Greatclub: {tags: weapon, range: reach, attack: proficiency + str, damage: 1d8 + str bludgeoning}
  Greatsword: {tags: weapon, range: reach, attack: proficiency + str, damage: 2d6 + str slashing}
  Halberd: {tags: weapon, range: 10, attack: proficiency + str, damage: 1d10 + str slashing}
  Hand Crossbow:
    tags: weapon
    range: 30/120
    attack: proficiency + dex
    damage: 1d6 + dex piercing
  Handaxe:
    tags: weapon
    range: 20/60
    attack: proficiency + str
    damage: 1d6 + str slashing
  Heavy Crossbow:
    tags: weapon
    range: 100/400
    attack: proficiency + dex
    damage: 1d10 + dex piercing
  Javelin:
    tags: weapon
    range: 30/120
    attack: proficiency + str
    damage: 1d6 + str piercing
  Light Crossbow:
    tags: weapon
    range: 80/320
    attack: proficiency + dex
    damage: 1d8 + dex piercing
  Longbow:
    tags: weapon
    range: 150/600
    attack: proficiency + dex
    damage: 1d8 + dex piercing
  Longsword: {tags: weapon, range: reach, attack: proficiency + str, damage: 1d8 + str slashing}
  Mace: {tags: weapon, range: reach, attack: proficiency + str, damage: 1d6 + str bludgeoning}
  Maul: {tags: weapon, range: reach, attack: proficiency + str, damage: 2d6 + str bludgeoning}
  Morningstar: {tags: weapon, range: reach, attack: proficiency + str, damage: 1d8 + str piercing}
  Pike: {tags: weapon, range: 10, attack: proficiency + str, damage: 1d10 + str piercing}
  Quarterstaff: {tags: weapon, range: reach, attack: proficiency + str, damage: 1d6 + str bludgeoning}
  Rapier:
    tags: weapon
    range: reach
    attack: proficiency + max(str, dex)
    damage: 1d8 + max(str, dex) piercing
  Scimitar:
    tags: weapon
    range: reach
    attack: proficiency + max(str, dex)
    damage: 1d6 + max(str, dex) slashing
  Shortbow:
    tags: weapon
    range: 80/320
    attack: proficiency + dex
    damage: 1d6 + dex piercing
  Shortsword:
    tags: weapon
    range: reach
    attack: proficiency + max(str, dex)
    damage: 1d6 + max(str, dex) piercing
  Sling:
    tags: weapon
    range: 30/120
    attack: proficiency + dex
    damage: 1d4 + dex bludgeoning
  Spear:
    tags: weapon
    range: 20/60
    attack: proficiency + str
    damage: 1d6 + str piercing
  Two-Handed Battleaxe: {like: Battleaxe, damage: 1d10 + str slashing}
  Two-Handed Longsword: {like: Longsword, damage: 1d10 + str slashing}
  Two-Handed Quarterstaff: {like: Quarterstaff, damage: 1d8 + str bludgeoning}
  Two-Handed Spear:
    like: Spear
    damage: 1d8 + str piercing
    range: reach
  Two-Handed Warhammer: {like: Warhammer, damage: 1d10 + str bludgeoning}
  Unarmed Strike: {range: reach, attack: proficiency + str, damage: 1 + str bludgeoning}
  Warhammer: {tags: weapon, range: reach, attack: proficiency + str, damage: 1d8 + str bludgeoning}

  # Breath weapons
  Adult Black Dragon Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 60, width: 5}
    save: {ability: dex, dc: 18, success: half}
    damage: 12d8 acid
  Adult Green Dragon Poison Breath:
    name: Poison Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 18, success: half}
    damage: 16d6 poison
  Adult White Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 19, success: half}
    damage: 12d8 cold
  Ancient Black Dragon Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 90, width: 10}
    save: {ability: dex, dc: 22, success: half}
    damage: 15d8 acid
  Ancient Blue Dragon Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 120, width: 10}
    save: {ability: dex, dc: 23, success: half}
    damage: 16d10 lightning
  Ancient Green Dragon Poison Breath:
    name: Poison Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 22, success: half}
    damage: 22d6 poison
  Ancient Red Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: dex, dc: 24, success: half}
    damage: 26d6 fire
  Black Dragon Wyrmling Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 15, width: 5}
    save: {ability: dex, dc: 11, success: half}
    damage: 5d8 acid
  Chimera Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 15, success: half}
    damage: 7d8 fire
  Green Dragon Wyrmling Poison Breath:
    name: Poison Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 11, success: half}
    damage: 6d6 poison
  Magma Mephit Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 11, success: half}
    damage: 2d6 fire
  Red Dragon Wyrmling Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 13, success: half}
    damage: 7d6 fire
  White Dragon Wyrmling Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 12, success: half}
    damage: 5d8 cold
  Young Blue Dragon Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 60, width: 5}
    save: {ability: dex, dc: 16, success: half}
    damage: 10d10 lightning
  Young Green Dragon Poison Breath:
    name: Poison Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 14, success: half}
    damage: 12d6 poison
  Young Red Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: dex, dc: 17, success: half}
    damage: 16d6 fire

  # Monsters' attacks
  Bandit Scimitar: {name: Scimitar, range: 5, attack: 3, damage: 1d6 + 1 slashing}
  Bandit Light Crossbow:
    name: Light Crossbow
    range: 80/320
    attack: 3
    damage: 1d8 + 1 piercing
  Bandit Captain Scimitar: {name: Scimitar, range: 5, attack: 5, damage: 1d6 + 3 slashing}
  Basilisk Bite: {name: Bite, range: 5, attack: 5, damage: 2d6 + 3 piercing + 2d6 poison}
  Commoner Club: {name: Club, range: 5, attack: 2, damage: 1d4 bludgeoning}
  Earth Elemental Slam: {name: Slam, range: 10, attack: 8, damage: 2d8 + 5 bludgeoning}
  Guard Spear:
    name: Spear
    range: 20/60
    attack: 3
    damage: 1d6 + 1 piercing
  Ogre Greatclub: {name: Greatclub, range: 5, attack: 6, damage: 2d8 + 4 bludgeoning}
  Ogre Javelin:
    name: Javelin
    range: 30/120
    attack: 6
    damage: 2d6 + 4 piercing
  Orc Greataxe: {name: Greataxe, range: 5, attack: 5, damage: 1d12 + 3 slashing}
  Orc Javelin:
    name: Javelin
    range: 30/120
    attack: 5
    damage: 1d6 + 3 piercing
  Tarrasque Claw: {name: Claw, range: 15, attack: 19, damage: 4d8 + 10 slashing}

creatures:
  Bandit:
    description: CR 1/8; walk 30 ft
    size: medium
    tags: humanoid
    hp: 11
    ac: 12
    speed: 30
    abilities: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
    stats: {proficiency: 2}
    has: [Bandit Scimitar, Bandit Light Crossbow]
  Basilisk:
    description: CR 3; walk 20 ft
    size: medium
    tags: monstrosity
    hp: 52
    ac: 15
    speed: 20
    abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: Basilisk Bite
  Commoner:
    description: CR 0; walk 30 ft
    size: medium
    tags: humanoid
    hp: 4
    ac: 10
    speed: 30
    abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
    stats: {proficiency: 2}
    has: Commoner Club
  Guard:
    description: CR 1/8; walk 30 ft
    size: medium
    tags: humanoid
    hp: 11
    ac: 16
    speed: 30
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
    stats: {proficiency: 2}
    has: Guard Spear
  Knight:
    description: CR 3; walk 30 ft
    size: medium
    tags: humanoid
    hp: 52
    ac: 18
    speed: 30
    abilities: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
    saves: {con: 4, wis: 2}
    stats: {proficiency: 2}
    has: [Knight Greatsword, Knight Heavy Crossbow]
  Orc:
    description: CR 1/2; walk 30 ft; from SRD 5.1
    size: medium
    tags: humanoid
    hp: 15
    ac: 13
    speed: 30
    abilities: {str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Orc Greataxe, Orc Javelin]
