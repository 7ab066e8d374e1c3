# Spells, breath weapons and monsters of SRD 5.2. Those that 5.1 has alike are in srd-common.yaml.
# Adapted, with changes, from material by Wizards of the Coast LLC under CC BY 4.0: NOTICE has the credit.
include: [srd-common]
features:
  # Spells with an area or a wall
  Acid Splash:
    type: spell
    level: 0
    range: 60
    area: {shape: sphere, radius: 5}
    save: {ability: dex}
    damage: (1 + (level + 1) / 6)d6 acid
  Aura of Life:
    type: spell
    level: 4
    range: self
    target: {attitude: friendly, self: true}
    area: {shape: aura, radius: 30}
    resist: necrotic
    duration: 10 minutes
    concentration: true
    note: The GM guards hit point maximums, and gives 1 hit point to an ally that starts its turn here at 0.
  Black Tentacles:
    type: spell
    level: 4
    range: 90
    area: {shape: square, size: 20}
    save: {ability: str}
    damage: 3d6 bludgeoning
    conditions: restrained
    duration: 1 minute
    concentration: true
    lingers: true
    acts: [appear, enter, turn_end]
    note: End it on a token that breaks free.
  Blade Barrier:
    type: spell
    level: 6
    range: 90
    area: {shape: wall, length: 100, width: 5, height: 20}
    save: {ability: dex, success: half}
    damage: 6d10 force
    duration: 10 minutes
    concentration: true
    lingers: true
    acts: [appear, enter, turn_end]
    note: The GM gives three-quarters cover behind it, and counts its ground as difficult.
  Blade Barrier Ring:
    type: spell
    level: 6
    range: 90
    area: {shape: ring, radius: 30, width: 5, height: 20}
    save: {ability: dex, success: half}
    damage: 6d10 force
    duration: 10 minutes
    concentration: true
    lingers: true
    acts: [appear, enter, turn_end]
    note: The GM gives three-quarters cover behind it, and counts its ground as difficult.
  Circle of Death:
    type: spell
    level: 6
    range: 150
    area: {shape: sphere, radius: 60}
    save: {ability: con, success: half}
    damage: 8d8 necrotic
    upcast: 2d8
  Cloudkill:
    type: spell
    level: 5
    range: 120
    area: {shape: sphere, radius: 20}
    save: {ability: con, success: half}
    damage: 5d8 poison
    upcast: 1d8
    duration: 10 minutes
    concentration: true
    lingers: true
    acts: [appear, enter, turn_end]
    obscures: fog
    moves: 10
    note: "'shift' it 10 ft away from the caster as each of the caster's turns starts."
  Color Spray:
    type: spell
    level: 1
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con}
    conditions: blinded
    until: user_turn_end
  Conjure Animals:
    type: spell
    level: 3
    range: 60
    target: {attitude: [hostile, indifferent], needs: sight, point: seen}
    area: {shape: sphere, radius: 15}
    save: {ability: dex}
    damage: 3d10 slashing
    upcast: 1d10
    duration: 10 minutes
    concentration: true
    lingers: true
    acts: [appear, enter, turn_end]
    moves: 30
    note: >-
      The area is 10 ft round a Large pack, so put it on a corner. The caster's better Strength saves are left to
      the GM.
  Conjure Celestial:
    type: spell
    level: 7
    range: 90
    target: {attitude: [hostile, indifferent], needs: sight}
    area: {shape: cylinder, radius: 10, height: 40}
    save: {ability: dex, success: half}
    damage: 6d12 radiant
    upcast: 1d12
    duration: 10 minutes
    concentration: true
    lingers: true
    acts: [appear, enter, turn_end]
    moves: 30
    note: It burns foes. The GM heals friends in it by 4d12 plus the spellcasting modifier.
  Conjure Minor Elementals:
    type: spell
    level: 4
    range: self
    area: {shape: aura, radius: 15}
    duration: 10 minutes
    concentration: true
    note: Area only. The GM adds 2d8 to each hit by the caster on a creature in it, and slows foes.
  Conjure Woodland Beings:
    type: spell
    level: 4
    range: self
    target: {attitude: [hostile, indifferent], needs: sight}
    area: {shape: aura, radius: 10}
    save: {ability: wis, success: half}
    damage: 5d8 force
    upcast: 1d8
    duration: 10 minutes
    concentration: true
    acts: [appear, enter, turn_end]
  Darkness:
    type: spell
    level: 2
    range: 60
    area: {shape: sphere, radius: 15}
    duration: 10 minutes
    concentration: true
    lingers: true
    obscures: darkness
  Delayed Blast Fireball:
    type: spell
    level: 7
    range: 150
    area: {shape: sphere, radius: 20}
    save: {ability: dex, success: half}
    damage: 12d6 fire
    upcast: 1d6
    note: Use it as it bursts, one 'level' higher for each turn that it waited. Concentration is left to the GM.
  Dragon's Breath:
    type: spell
    level: 2
    options: [acid, cold, fire, lightning, poison]
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, success: half}
    damage: 3d6 chosen
    upcast: 1d6
    note: >-
      This is one breath: use it 'by' the creature touched, with the caster's 'dc'. Concentration is left to the GM.
  Entangle:
    type: spell
    level: 1
    range: 90
    target: {self: false}
    area: {shape: square, size: 20}
    save: {ability: str}
    conditions: restrained
    duration: 1 minute
    concentration: true
    lingers: true
    note: End it on a token that breaks free.
  Fireball:
    type: spell
    level: 3
    range: 150
    area: {shape: sphere, radius: 20}
    save: {ability: dex, success: half}
    damage: 8d6 fire
    upcast: 1d6
  Flame Strike:
    type: spell
    level: 5
    range: 60
    area: {shape: cylinder, radius: 10, height: 40, from: top}
    save: {ability: dex, success: half}
    damage: 5d6 fire + 5d6 radiant
    upcast: 1d6 fire + 1d6 radiant
  Fog Cloud:
    type: spell
    level: 1
    range: 120
    area: {shape: sphere, radius: 20}
    upcast: {size: 20}
    duration: 1 hour
    concentration: true
    lingers: true
    obscures: fog
  Forcecage:
    type: spell
    level: 7
    range: 100
    area: {shape: cube, size: 20}
    duration: 1 hour
    concentration: true
    lingers: true
    note: Area only; 'draw' walls for a solid box.
  Glyph of Warding:
    type: spell
    level: 3
    options: [acid, cold, fire, lightning, thunder]
    range: touch
    area: {shape: sphere, radius: 20}
    save: {ability: dex, success: half}
    damage: 5d8 chosen
    upcast: 1d8
    note: "This is the explosion: use it when it is set off, with the caster's 'dc' and no 'by'."
  Guardian of Faith:
    type: spell
    level: 4
    range: 30
    target: {attitude: hostile, point: seen}
    area: {shape: sphere, radius: 15}
    save: {ability: dex, success: half}
    damage: 20 radiant
    duration: 8 hours
    lingers: true
    acts: [enter, turn_start]
    note: The area is 10 ft round a Large guardian, so put it on a corner. 'end' it once it has done 60 damage.
  Gust of Wind:
    type: spell
    level: 2
    range: self
    area: {shape: line, length: 60, width: 10}
    save: {ability: str}
    push: 15
    duration: 1 minute
    concentration: true
    lingers: true
    acts: [appear, turn_end]
    note: >-
      'shift' it when the caster moves or turns it. Walking into the wind costs double, which is left to the GM.
  Hallow:
    type: spell
    level: 5
    range: touch
    area: {shape: sphere, radius: 60}
    duration: indefinite
    lingers: true
    note: Area only; the GM resolves the rest.
  Holy Aura:
    type: spell
    level: 8
    range: self
    target: {attitude: friendly, self: true}
    area: {shape: aura, radius: 30}
    advantage: saves
    disadvantage: attacks against
    duration: 1 minute
    concentration: true
    note: A fiend or undead that hits one of them in melee makes a Constitution save or is blinded; the GM rolls it.
  Ice Knife:
    type: spell
    level: 1
    range: 60
    area: {shape: aura, radius: 5, include_origin: true}
    save: {ability: dex}
    damage: 2d6 cold
    upcast: 1d6
    note: This is the burst, 'at' the target. The attack before it is Ice Knife Shard.
  Ice Storm:
    type: spell
    level: 4
    range: 300
    area: {shape: cylinder, radius: 20, height: 40, from: top}
    save: {ability: dex, success: half}
    damage: 2d10 bludgeoning + 4d6 cold
    upcast: 1d10
    note: The GM counts the ground as difficult for a round.
  Incendiary Cloud:
    type: spell
    level: 8
    range: 150
    area: {shape: sphere, radius: 20}
    save: {ability: dex, success: half}
    damage: 10d8 fire
    duration: 1 minute
    concentration: true
    lingers: true
    acts: [appear, enter, turn_end]
    obscures: fog
    moves: 10
    note: "'shift' it 10 ft away from the caster as each of the caster's turns starts."
  Insect Plague:
    type: spell
    level: 5
    range: 300
    area: {shape: sphere, radius: 20}
    save: {ability: con, success: half}
    damage: 4d10 piercing
    upcast: 1d10
    duration: 10 minutes
    concentration: true
    lingers: true
    acts: [appear, enter, turn_end]
  Mass Cure Wounds:
    type: spell
    level: 5
    range: 60
    target: {attitude: friendly, self: true, count: 6}
    area: {shape: sphere, radius: 30}
    heal: 5d8 + spell_mod
    upcast: 1d8
  Meteor Swarm:
    type: spell
    level: 9
    range: 1 mile
    area: {shape: sphere, radius: 40, count: 4}
    target: {point: seen}
    save: {ability: dex, success: half}
    damage: 20d6 fire + 20d6 bludgeoning
  Moonbeam:
    type: spell
    level: 2
    range: 120
    area: {shape: cylinder, radius: 5, height: 40, from: top}
    save: {ability: con, success: half}
    damage: 2d10 radiant
    upcast: 1d10
    duration: 1 minute
    concentration: true
    lingers: true
    acts: [appear, enter, turn_end]
    moves: 60
  Pass without Trace:
    type: spell
    level: 2
    range: self
    target: {attitude: friendly, self: true}
    area: {shape: aura, radius: 30}
    modifiers: {stealth: 10}
    duration: 1 hour
    concentration: true
  Prismatic Spray:
    type: spell
    level: 7
    range: self
    area: {shape: cone, length: 60}
    save: {ability: dex}
    note: Area and save only. The GM rolls a d8 for each creature's ray; five of them do 12d6, or half on a save.
  Prismatic Wall:
    type: spell
    level: 9
    range: 60
    area: {shape: wall, length: 90, width: 0.08, height: 30}
    save: {ability: dex, success: half}
    damage: 12d6 fire + 12d6 acid + 12d6 lightning + 12d6 poison + 12d6 cold
    duration: 10 minutes
    lingers: true
    acts: walk_in
    note: One save stands for the five layers that do damage. The other two, the blinding light and what the wall stops are left to the GM.
  Shatter:
    type: spell
    level: 2
    range: 60
    area: {shape: sphere, radius: 10}
    save: {ability: con, success: half}
    damage: 3d8 thunder
    upcast: 1d8
    note: Constructs save with 'disadvantage', which the step must give.
  Sleep:
    type: spell
    level: 1
    tags: exhaustion
    range: 60
    target: {attitude: [hostile, indifferent]}
    area: {shape: sphere, radius: 5}
    save: {ability: wis}
    conditions: incapacitated
    duration: 1 minute
    concentration: true
    until: damaged
    note: >-
      The GM rolls a second save as a target's next turn ends: 'end' it on a success, and on a failure it is
      unconscious. 'spare' any who never sleep.
  Sleet Storm:
    type: spell
    level: 3
    range: 150
    area: {shape: cylinder, radius: 20, height: 40, from: top}
    save: {ability: dex}
    conditions: prone
    duration: 1 minute
    concentration: true
    lingers: true
    acts: [enter, turn_start]
    obscures: fog
    note: "'end' it on a token that stands up. Broken concentration and difficult ground are left to the GM."
  Speak with Plants:
    type: spell
    level: 3
    range: self
    area: {shape: sphere, radius: 30}
    duration: 10 minutes
    lingers: true
    note: Area only; the GM resolves the rest.
  Spirit Guardians:
    type: spell
    level: 3
    options: [radiant, necrotic]
    range: self
    target: {attitude: [hostile, indifferent]}
    area: {shape: aura, radius: 15}
    save: {ability: wis, success: half}
    damage: 3d8 chosen
    upcast: 1d8
    duration: 10 minutes
    concentration: true
    acts: [appear, enter, turn_end]
    note: It spares friends. Half speed is left to the GM.
  Stinking Cloud:
    type: spell
    level: 3
    range: 90
    area: {shape: sphere, radius: 20}
    save: {ability: con}
    conditions: poisoned
    duration: 1 minute
    concentration: true
    until: turn_end
    lingers: true
    acts: turn_start
    obscures: fog
    note: One that it poisons takes no action or bonus action; the GM sees to that.
  Storm of Vengeance:
    type: spell
    level: 9
    range: 5280
    area: {shape: cylinder, radius: 300, height: 500, from: top}
    save: {ability: con}
    damage: 2d6 thunder
    conditions: deafened
    duration: 1 minute
    concentration: true
    note: This is the first round, under a cloud 500 ft up; the GM resolves the rest.
  Sunbeam:
    type: spell
    level: 6
    range: self
    area: {shape: line, length: 60, width: 5}
    save: {ability: con, success: half}
    damage: 6d8 radiant
    conditions: blinded
    duration: 1 minute
    concentration: true
    until: user_turn_start
    note: This is one beam, and ends with the blindness; use it again each turn for up to a minute.
  Sunburst:
    type: spell
    level: 8
    range: 150
    area: {shape: sphere, radius: 60}
    save: {ability: con, success: half, repeat: turn_end}
    damage: 12d6 radiant
    conditions: blinded
    duration: 1 minute
    note: "'end' any magical darkness in it."
  Tiny Hut:
    type: spell
    level: 3
    range: self
    area: {shape: sphere, radius: 10}
    duration: 8 hours
    lingers: true
    note: Area only; the GM keeps out creatures and spells.
  Tsunami:
    type: spell
    level: 8
    range: 1 mile
    area: {shape: box, length: 50, width: 300, height: 300}
    save: {ability: str, success: half}
    damage: 6d10 bludgeoning
    duration: 6 rounds
    concentration: true
    lingers: true
    moves: 50
    note: Point it the way that it rolls, and 'shift' it each round. The later, dwindling damage and those that it carries are left to the GM.
  Vitriolic Sphere:
    type: spell
    level: 4
    range: 150
    area: {shape: sphere, radius: 20}
    save: {ability: dex, success: half}
    damage: 10d4 acid
    upcast: 2d4
    note: One that fails takes 5d4 acid more as its next turn ends, which is left to the GM.
  Weird:
    type: spell
    level: 9
    range: 120
    target: {attitude: [hostile, indifferent]}
    area: {shape: sphere, radius: 30}
    save: {ability: wis, success: half, repeat: turn_end}
    damage: 10d10 psychic
    conditions: frightened
    duration: 1 minute
    concentration: true
    note: Each later save that fails does 5d10 psychic, which is left to the GM.
  Wind Wall:
    type: spell
    level: 3
    range: 120
    area: {shape: wall, length: 50, width: 1, height: 15}
    save: {ability: str, success: half}
    damage: 4d8 bludgeoning
    duration: 1 minute
    concentration: true
    lingers: true
    note: The GM turns back arrows, gases and small flyers.

  # Spells with targets
  Cure Wounds:
    type: spell
    level: 1
    range: touch
    target: {kind: creature, count: 1}
    heal: 2d8 + spell_mod
    upcast: 2d8
  False Life:
    type: spell
    level: 1
    range: self
    temp_hp: 2d4 + 4
    note: The GM adds 5 for each higher level.
  Healing Word:
    type: spell
    level: 1
    range: 60
    target: {kind: creature, count: 1, needs: sight}
    heal: 2d4 + spell_mod
    upcast: 2d4
  Hold Monster:
    type: spell
    level: 5
    range: 90
    target: {kind: creature, count: 1, needs: sight}
    save: {ability: wis, repeat: turn_end}
    conditions: paralyzed
    upcast: {targets: 1}
    duration: 1 minute
    concentration: true
  Ice Knife Shard:
    type: spell
    level: 1
    range: 60
    target: {kind: creature, count: 1}
    attack: {against: ac}
    damage: 1d10 piercing
    note: Hit or miss, Ice Knife then bursts at the target.
  Inflict Wounds:
    type: spell
    level: 1
    range: touch
    target: {kind: creature, count: 1}
    save: {ability: con, success: half}
    damage: 2d10 necrotic
    upcast: 1d10

  # Traits
  Aura of Protection:
    always: true
    while: not incapacitated
    area: {shape: aura, radius: 10}
    target: {attitude: friendly, self: true}
    modifiers: {save_bonus: "max(1, cha)"}

  # Breath weapons
  Adult Blue Dragon Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 90, width: 5}
    save: {ability: dex, dc: 19, success: half}
    damage: 11d10 lightning
  Adult Brass Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 60, width: 5}
    save: {ability: dex, dc: 18, success: half}
    damage: 10d8 fire
  Adult Brass Dragon Sleep Breath:
    name: Sleep Breath
    tags: breath
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 18}
    conditions: incapacitated
    until: turn_end
    note: >-
      As that ends the GM rolls a second save, and one that fails it is unconscious for 10 minutes, or until hurt or
      woken.
  Adult Bronze Dragon Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 90, width: 5}
    save: {ability: dex, dc: 19, success: half}
    damage: 10d10 lightning
  Adult Bronze Dragon Repulsion Breath:
    name: Repulsion Breath
    tags: breath
    range: self
    area: {shape: cone, length: 30}
    save: {ability: str, dc: 19}
    push: 60
    conditions: prone
  Adult Copper Dragon Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 60, width: 5}
    save: {ability: dex, dc: 18, success: half}
    damage: 12d8 acid
  Adult Copper Dragon Slowing Breath:
    name: Slowing Breath
    tags: breath
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 18}
    until: turn_end
    note: Half speed, lost reactions and fewer actions are left to the GM.
  Adult Gold Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: dex, dc: 21, success: half}
    damage: 12d10 fire
  Adult Gold Dragon Weakening Breath:
    name: Weakening Breath
    tags: breath
    range: self
    area: {shape: cone, length: 60}
    save: {ability: str, dc: 21, repeat: turn_end}
    disadvantage: str saves
    duration: 1 minute
    note: Give 'disadvantage' to its Strength attacks and checks. The GM takes 1d6 off its damage.
  Adult Red Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: dex, dc: 21, success: half}
    damage: 17d6 fire
  Adult Silver Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 20, success: half}
    damage: 12d8 cold
  Adult Silver Dragon Paralyzing Breath:
    name: Paralyzing Breath
    tags: breath
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 20}
    conditions: incapacitated
    until: turn_end
    note: >-
      As that ends the GM rolls a second save, and one that fails it is paralyzed for a minute, with a save each
      turn.
  Ancient Brass Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 90, width: 5}
    save: {ability: dex, dc: 21, success: half}
    damage: 13d8 fire
  Ancient Brass Dragon Sleep Breath:
    name: Sleep Breath
    tags: breath
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 21}
    conditions: incapacitated
    until: turn_end
    note: >-
      As that ends the GM rolls a second save, and one that fails it is unconscious for 10 minutes, or until hurt or
      woken.
  Ancient Bronze Dragon Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 120, width: 10}
    save: {ability: dex, dc: 23, success: half}
    damage: 15d10 lightning
  Ancient Bronze Dragon Repulsion Breath:
    name: Repulsion Breath
    tags: breath
    range: self
    area: {shape: cone, length: 30}
    save: {ability: str, dc: 23}
    push: 60
    conditions: prone
  Ancient Copper Dragon Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 90, width: 10}
    save: {ability: dex, dc: 22, success: half}
    damage: 14d8 acid
  Ancient Copper Dragon Slowing Breath:
    name: Slowing Breath
    tags: breath
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 22}
    until: turn_end
    note: Half speed, lost reactions and fewer actions are left to the GM.
  Ancient Gold Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: dex, dc: 24, success: half}
    damage: 13d10 fire
  Ancient Gold Dragon Weakening Breath:
    name: Weakening Breath
    tags: breath
    range: self
    area: {shape: cone, length: 90}
    save: {ability: str, dc: 24, repeat: turn_end}
    disadvantage: str saves
    duration: 1 minute
    note: Give 'disadvantage' to its Strength attacks and checks. The GM takes 1d10 off its damage.
  Ancient Silver Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 24, success: half}
    damage: 15d8 cold
  Ancient Silver Dragon Paralyzing Breath:
    name: Paralyzing Breath
    tags: breath
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 24}
    conditions: incapacitated
    until: turn_end
    note: >-
      As that ends the GM rolls a second save, and one that fails it is paralyzed for a minute, with a save each
      turn.
  Ancient White Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 22, success: half}
    damage: 14d8 cold
  Behir Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 90, width: 5}
    save: {ability: dex, dc: 16, success: half}
    damage: 12d10 lightning
  Blue Dragon Wyrmling Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 30, width: 5}
    save: {ability: dex, dc: 12, success: half}
    damage: 6d6 lightning
  Brass Dragon Wyrmling Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 20, width: 5}
    save: {ability: dex, dc: 11, success: half}
    damage: 4d6 fire
  Brass Dragon Wyrmling Sleep Breath:
    name: Sleep Breath
    tags: breath
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 11}
    conditions: incapacitated
    until: turn_end
    note: >-
      As that ends the GM rolls a second save, and one that fails it is unconscious for 1 minute, or until hurt or
      woken.
  Bronze Dragon Wyrmling Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 40, width: 5}
    save: {ability: dex, dc: 12, success: half}
    damage: 3d10 lightning
  Bronze Dragon Wyrmling Repulsion Breath:
    name: Repulsion Breath
    tags: breath
    range: self
    area: {shape: cone, length: 30}
    save: {ability: str, dc: 12}
    push: 30
    conditions: prone
  Copper Dragon Wyrmling Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 20, width: 5}
    save: {ability: dex, dc: 11, success: half}
    damage: 4d8 acid
  Copper Dragon Wyrmling Slowing Breath:
    name: Slowing Breath
    tags: breath
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 11}
    until: turn_end
    note: Half speed, lost reactions and fewer actions are left to the GM.
  Dragon Turtle Steam Breath:
    name: Steam Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 19, success: half}
    damage: 16d6 fire
  Dust Mephit Blinding Breath:
    name: Blinding Breath
    tags: breath
    uses: {recharge: 6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 10}
    conditions: blinded
    until: user_turn_end
  Gold Dragon Wyrmling Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 13, success: half}
    damage: 4d10 fire
  Gold Dragon Wyrmling Weakening Breath:
    name: Weakening Breath
    tags: breath
    range: self
    area: {shape: cone, length: 15}
    save: {ability: str, dc: 13, repeat: turn_end}
    disadvantage: str saves
    duration: 1 minute
    note: Give 'disadvantage' to its Strength attacks and checks. The GM takes 1d4 off its damage.
  Gorgon Petrifying Breath:
    name: Petrifying Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 15}
    conditions: restrained
    until: turn_end
    note: As that ends the GM rolls a second save, and one that fails it is petrified.
  Half-Dragon Dragon's Breath:
    name: Dragon's Breath
    tags: breath
    options: [acid, cold, fire, lightning, poison]
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: dex, dc: 14, success: half}
    damage: 8d6 chosen
  Hell Hound Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 12, success: half}
    damage: 5d6 fire
  Ice Mephit Frost Breath:
    name: Frost Breath
    tags: breath
    uses: {recharge: 6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 10, success: half}
    damage: 3d4 cold
  Iron Golem Poison Breath:
    name: Poison Breath
    tags: breath
    uses: {recharge: 6}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 18, success: half}
    damage: 10d10 poison
  Silver Dragon Wyrmling Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 13, success: half}
    damage: 4d8 cold
  Silver Dragon Wyrmling Paralyzing Breath:
    name: Paralyzing Breath
    tags: breath
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 13}
    conditions: incapacitated
    until: turn_end
    note: >-
      As that ends the GM rolls a second save, and one that fails it is paralyzed for a minute, with a save each
      turn.
  Steam Mephit Steam Breath:
    name: Steam Breath
    tags: breath
    uses: {recharge: 6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 10, success: half}
    damage: 2d4 fire
  Winter Wolf Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 12, success: half}
    damage: 4d8 cold
  Young Black Dragon Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 30, width: 5}
    save: {ability: dex, dc: 14, success: half}
    damage: 14d6 acid
  Young Brass Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 40, width: 5}
    save: {ability: dex, dc: 14, success: half}
    damage: 11d6 fire
  Young Brass Dragon Sleep Breath:
    name: Sleep Breath
    tags: breath
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 14}
    conditions: incapacitated
    until: turn_end
    note: >-
      As that ends the GM rolls a second save, and one that fails it is unconscious for 1 minute, or until hurt or
      woken.
  Young Bronze Dragon Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 60, width: 5}
    save: {ability: dex, dc: 15, success: half}
    damage: 9d10 lightning
  Young Bronze Dragon Repulsion Breath:
    name: Repulsion Breath
    tags: breath
    range: self
    area: {shape: cone, length: 30}
    save: {ability: str, dc: 15}
    push: 40
    conditions: prone
  Young Copper Dragon Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 40, width: 5}
    save: {ability: dex, dc: 14, success: half}
    damage: 9d8 acid
  Young Copper Dragon Slowing Breath:
    name: Slowing Breath
    tags: breath
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 14}
    until: turn_end
    note: Half speed, lost reactions and fewer actions are left to the GM.
  Young Gold Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: dex, dc: 17, success: half}
    damage: 10d10 fire
  Young Gold Dragon Weakening Breath:
    name: Weakening Breath
    tags: breath
    range: self
    area: {shape: cone, length: 30}
    save: {ability: str, dc: 17, repeat: turn_end}
    disadvantage: str saves
    duration: 1 minute
    note: Give 'disadvantage' to its Strength attacks and checks. The GM takes 1d6 off its damage.
  Young Silver Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 17, success: half}
    damage: 11d8 cold
  Young Silver Dragon Paralyzing Breath:
    name: Paralyzing Breath
    tags: breath
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 17}
    conditions: incapacitated
    until: turn_end
    note: >-
      As that ends the GM rolls a second save, and one that fails it is paralyzed for a minute, with a save each
      turn.
  Young White Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 15, success: half}
    damage: 9d8 cold

  # Monsters' attacks
  Aboleth Tentacle:
    name: Tentacle
    range: 15
    attack: 9
    damage: 2d6 + 5 bludgeoning
    conditions: grappled
    note: A target bigger than Large is not grappled; the GM undoes that. The escape DC is 14.
  Adult Black Dragon Rend: {name: Rend, range: 10, attack: 11, damage: 2d6 + 6 slashing + 1d8 acid}
  Adult Red Dragon Rend: {name: Rend, range: 10, attack: 14, damage: 1d10 + 8 slashing + 2d4 fire}
  Air Elemental Thunderous Slam: {name: Thunderous Slam, range: 10, attack: 8, damage: 2d8 + 5 thunder}
  Bandit Captain Pistol:
    name: Pistol
    range: 30/90
    attack: 5
    damage: 1d10 + 3 piercing
  Brown Bear Bite: {name: Bite, range: 5, attack: 5, damage: 1d8 + 3 piercing}
  Brown Bear Claw:
    name: Claw
    range: 5
    attack: 5
    damage: 1d4 + 3 slashing
    conditions: prone
    note: A target bigger than Large is not prone; the GM undoes that.
  Bugbear Warrior Grab:
    name: Grab
    range: 10
    attack: 4
    damage: 2d6 + 2 bludgeoning
    conditions: grappled
    note: A target bigger than Medium is not grappled; the GM undoes that. The escape DC is 12.
  Bugbear Warrior Light Hammer:
    name: Light Hammer
    range: 20/60
    attack: 4
    damage: 3d4 + 2 bludgeoning
  Cultist Ritual Sickle: {name: Ritual Sickle, range: 5, attack: 3, damage: 1d4 + 1 slashing + 1 necrotic}
  Dire Wolf Bite:
    name: Bite
    range: 5
    attack: 5
    damage: 1d10 + 3 piercing
    conditions: prone
    note: A target bigger than Large is not prone; the GM undoes that.
  Earth Elemental Rock Launch:
    name: Rock Launch
    range: 60
    attack: 8
    damage: 1d6 + 5 bludgeoning
    conditions: prone
    note: A target bigger than Large is not prone; the GM undoes that.
  Fire Elemental Burn:
    name: Burn
    range: 5
    attack: 6
    damage: 2d6 + 3 fire
    note: The target catches fire, which is left to the GM.
  Fire Giant Flame Sword: {name: Flame Sword, range: 10, attack: 11, damage: 4d6 + 7 slashing + 3d6 fire}
  Fire Giant Hammer Throw:
    name: Hammer Throw
    range: 60/240
    attack: 11
    damage: 3d10 + 7 bludgeoning + 1d8 fire
    push: 15
    note: Give 'disadvantage' to the target's next attack.
  Gargoyle Claw: {name: Claw, range: 5, attack: 4, damage: 2d4 + 2 slashing}
  Gelatinous Cube Pseudopod: {name: Pseudopod, range: 5, attack: 4, damage: 3d6 + 2 acid}
  Ghost Withering Touch: {name: Withering Touch, range: 5, attack: 5, damage: 3d10 + 3 necrotic}
  Ghoul Bite: {name: Bite, range: 5, attack: 4, damage: 1d6 + 2 piercing + 1d6 necrotic}
  Ghoul Claw:
    name: Claw
    range: 5
    attack: 4
    save: {ability: con, dc: 10, success: full}
    damage: 1d4 + 2 slashing
    conditions: paralyzed
    until: turn_end
    note: Elves and undead are not paralyzed; the GM undoes that.
  Giant Rat Bite: {name: Bite, range: 5, attack: 5, damage: 1d4 + 3 piercing}
  Giant Spider Bite: {name: Bite, range: 5, attack: 5, damage: 1d8 + 3 piercing + 2d6 poison}
  Gnoll Warrior Rend: {name: Rend, range: 5, attack: 4, damage: 1d6 + 2 piercing}
  Gnoll Warrior Bone Bow:
    name: Bone Bow
    range: 150/600
    attack: 3
    damage: 1d10 + 1 piercing
  Goblin Warrior Scimitar:
    name: Scimitar
    range: 5
    attack: 4
    damage: 1d6 + 2 slashing
    note: The GM adds 1d4 if it had advantage.
  Goblin Warrior Shortbow:
    name: Shortbow
    range: 80/320
    attack: 4
    damage: 1d6 + 2 piercing
    note: The GM adds 1d4 if it had advantage.
  Hell Hound Bite: {name: Bite, range: 5, attack: 5, damage: 1d8 + 3 piercing + 1d6 fire}
  Hill Giant Tree Club:
    name: Tree Club
    range: 10
    attack: 8
    damage: 3d8 + 5 bludgeoning
    conditions: prone
    note: A target bigger than Large is not prone; the GM undoes that.
  Hill Giant Trash Lob:
    name: Trash Lob
    range: 60/240
    attack: 8
    damage: 2d10 + 5 bludgeoning
    conditions: poisoned
    until: turn_end
  Hobgoblin Warrior Longsword: {name: Longsword, range: 5, attack: 3, damage: 2d10 + 1 slashing}
  Hobgoblin Warrior Longbow:
    name: Longbow
    range: 150/600
    attack: 3
    damage: 1d8 + 1 piercing + 3d4 poison
  Imp Sting: {name: Sting, range: 5, attack: 5, damage: 1d6 + 3 piercing + 2d6 poison}
  Knight Greatsword: {name: Greatsword, range: 5, attack: 5, damage: 2d6 + 3 slashing + 1d8 radiant}
  Knight Heavy Crossbow:
    name: Heavy Crossbow
    range: 100/400
    attack: 2
    damage: 2d10 piercing + 1d8 radiant
  Kobold Warrior Dagger:
    name: Dagger
    range: 20/60
    attack: 4
    damage: 1d4 + 2 piercing
  Lich Eldritch Burst: {name: Eldritch Burst, range: 120, attack: 12, damage: 4d12 + 5 force}
  Lich Paralyzing Touch:
    name: Paralyzing Touch
    range: 5
    attack: 12
    damage: 3d6 + 5 cold
    conditions: paralyzed
    until: user_turn_start
  Mage Arcane Burst: {name: Arcane Burst, range: 120, attack: 6, damage: 3d8 + 3 force}
  Mimic Bite:
    name: Bite
    range: 5
    attack: 5
    damage: 1d8 + 3 piercing + 1d8 acid
    note: On one that it grapples, it has 'advantage' and the GM adds 1d8.
  Mimic Pseudopod:
    name: Pseudopod
    range: 5
    attack: 5
    damage: 1d8 + 3 bludgeoning + 1d8 acid
    conditions: grappled
    note: A target bigger than Large is not grappled; the GM undoes that. The escape DC is 13.
  Mummy Rotting Fist:
    name: Rotting Fist
    range: 5
    attack: 5
    damage: 1d10 + 3 bludgeoning + 3d6 necrotic
    note: The curse is left to the GM.
  Owlbear Rend: {name: Rend, range: 5, attack: 7, damage: 2d8 + 5 slashing}
  Priest Mace: {name: Mace, range: 5, attack: 5, damage: 1d6 + 3 bludgeoning + 2d4 radiant}
  Priest Radiant Flame: {name: Radiant Flame, range: 60, attack: 5, damage: 2d10 radiant}
  Skeleton Shortsword: {name: Shortsword, range: 5, attack: 5, damage: 1d6 + 3 piercing}
  Skeleton Shortbow:
    name: Shortbow
    range: 80/320
    attack: 5
    damage: 1d6 + 3 piercing
  Tarrasque Bite:
    name: Bite
    range: 15
    attack: 19
    damage: 4d12 + 10 piercing
    conditions: [grappled, restrained]
    note: The escape DC is 20.
  Tarrasque Tail:
    name: Tail
    range: 30
    attack: 19
    damage: 3d8 + 10 bludgeoning
    conditions: prone
    note: A target bigger than Huge is not prone; the GM undoes that.
  Troll Rend: {name: Rend, range: 10, attack: 7, damage: 2d6 + 4 slashing}
  Water Elemental Slam:
    name: Slam
    range: 5
    attack: 7
    damage: 2d8 + 4 bludgeoning
    conditions: prone
    note: A target bigger than Medium is not prone; the GM undoes that.
  Wight Necrotic Sword: {name: Necrotic Sword, range: 5, attack: 4, damage: 1d8 + 2 slashing + 1d8 necrotic}
  Wight Necrotic Bow:
    name: Necrotic Bow
    range: 150/600
    attack: 4
    damage: 1d8 + 2 piercing + 1d8 necrotic
  Wolf Bite:
    name: Bite
    range: 5
    attack: 4
    damage: 1d6 + 2 piercing
    conditions: prone
    note: A target bigger than Medium is not prone; the GM undoes that.
  Young Black Dragon Rend: {name: Rend, range: 10, attack: 7, damage: 2d4 + 4 slashing + 1d6 acid}
  Young Blue Dragon Rend: {name: Rend, range: 10, attack: 9, damage: 2d6 + 5 slashing + 1d10 lightning}
  Young Brass Dragon Rend: {name: Rend, range: 10, attack: 7, damage: 2d10 + 4 slashing}
  Young Bronze Dragon Rend: {name: Rend, range: 10, attack: 8, damage: 2d10 + 5 slashing}
  Young Copper Dragon Rend: {name: Rend, range: 10, attack: 7, damage: 2d10 + 4 slashing}
  Young Gold Dragon Rend: {name: Rend, range: 10, attack: 10, damage: 2d10 + 6 slashing}
  Young Green Dragon Rend: {name: Rend, range: 10, attack: 7, damage: 2d6 + 4 slashing + 2d6 poison}
  Young Red Dragon Rend: {name: Rend, range: 10, attack: 10, damage: 2d6 + 6 slashing + 1d6 fire}
  Young Silver Dragon Rend: {name: Rend, range: 10, attack: 10, damage: 2d8 + 6 slashing}
  Young White Dragon Rend: {name: Rend, range: 10, attack: 7, damage: 2d4 + 4 slashing + 1d4 cold}
  Zombie Slam: {name: Slam, range: 5, attack: 3, damage: 1d8 + 1 bludgeoning}

creatures:
  Aboleth:
    description: CR 10; walk 10 ft, swim 40 ft
    size: large
    tags: aberration
    hp: 150
    ac: 17
    speed: 10
    abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
    saves: {dex: 3, con: 6, int: 8, wis: 6}
    stats: {proficiency: 4, initiative: 8}
    senses: {darkvision: 120}
    has: Aboleth Tentacle
  Adult Black Dragon:
    description: CR 14; walk 40 ft, fly 80 ft, swim 40 ft
    size: huge
    tags: dragon
    hp: 195
    ac: 19
    speed: 80
    abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 19}
    saves: {dex: 7, wis: 6}
    stats: {proficiency: 5, initiative: 10}
    immune: acid
    senses: {blindsight: 60, darkvision: 120}
    has: [Adult Black Dragon Rend, Adult Black Dragon Acid Breath]
  Adult Red Dragon:
    description: CR 17; walk 40 ft, climb 40 ft, fly 80 ft
    size: huge
    tags: dragon
    hp: 256
    ac: 19
    speed: 80
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 23}
    saves: {dex: 6, wis: 7}
    stats: {proficiency: 6, initiative: 12}
    immune: fire
    senses: {blindsight: 60, darkvision: 120}
    has: [Adult Red Dragon Rend, Adult Red Dragon Fire Breath]
  Air Elemental:
    description: CR 5; walk 10 ft, fly 90 ft
    size: large
    tags: elemental
    hp: 90
    ac: 15
    speed: 90
    abilities: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
    stats: {proficiency: 3}
    resist: [bludgeoning, lightning, piercing, slashing]
    immune: [poison, thunder, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    senses: {darkvision: 60}
    has: Air Elemental Thunderous Slam
  Bandit Captain:
    description: CR 2; walk 30 ft
    size: medium
    tags: humanoid
    hp: 52
    ac: 15
    speed: 30
    abilities: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
    saves: {str: 4, dex: 5, wis: 2}
    stats: {proficiency: 2}
    has: [Bandit Captain Scimitar, Bandit Captain Pistol]
  Brown Bear:
    description: CR 1; walk 40 ft, climb 30 ft
    size: large
    tags: beast
    hp: 22
    ac: 11
    speed: 40
    abilities: {str: 17, dex: 12, con: 15, int: 2, wis: 13, cha: 7}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Brown Bear Bite, Brown Bear Claw]
  Bugbear Warrior:
    description: CR 1; walk 30 ft
    size: medium
    tags: fey
    hp: 33
    ac: 14
    speed: 30
    abilities: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Bugbear Warrior Grab, Bugbear Warrior Light Hammer]
  Cultist:
    description: CR 1/8; walk 30 ft
    size: medium
    tags: humanoid
    hp: 9
    ac: 12
    speed: 30
    abilities: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
    saves: {wis: 2}
    stats: {proficiency: 2}
    has: Cultist Ritual Sickle
  Dire Wolf:
    description: CR 1; walk 50 ft
    size: large
    tags: beast
    hp: 22
    ac: 14
    speed: 50
    abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: Dire Wolf Bite
  Earth Elemental:
    description: CR 5; walk 30 ft, burrow 30 ft
    size: large
    tags: elemental
    hp: 147
    ac: 17
    speed: 30
    abilities: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
    stats: {proficiency: 3}
    immune: [poison, exhaustion, paralyzed, petrified, poisoned, unconscious]
    vulnerable: thunder
    senses: {darkvision: 60, tremorsense: 60}
    has: [Earth Elemental Slam, Earth Elemental Rock Launch]
  Fire Elemental:
    description: CR 5; walk 50 ft
    size: large
    tags: elemental
    hp: 93
    ac: 13
    speed: 50
    abilities: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
    stats: {proficiency: 3}
    resist: [bludgeoning, piercing, slashing]
    immune: [fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    senses: {darkvision: 60}
    has: Fire Elemental Burn
  Fire Giant:
    description: CR 9; walk 30 ft
    size: huge
    tags: giant
    hp: 162
    ac: 18
    speed: 30
    abilities: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13}
    saves: {dex: 3, con: 10, cha: 5}
    stats: {proficiency: 4, initiative: 4}
    immune: fire
    has: [Fire Giant Flame Sword, Fire Giant Hammer Throw]
  Gargoyle:
    description: CR 2; walk 30 ft, fly 60 ft
    size: medium
    tags: elemental
    hp: 67
    ac: 15
    speed: 60
    abilities: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
    stats: {proficiency: 2, initiative: 2}
    immune: [poison, exhaustion, petrified, poisoned]
    senses: {darkvision: 60}
    has: Gargoyle Claw
  Gelatinous Cube:
    description: CR 2; walk 15 ft
    size: large
    tags: ooze
    hp: 63
    ac: 6
    speed: 15
    abilities: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
    stats: {proficiency: 2}
    immune: [acid, blinded, charmed, deafened, exhaustion, frightened, prone]
    senses: {blindsight: 60}
    has: Gelatinous Cube Pseudopod
  Ghost:
    description: CR 4; walk 5 ft, fly 40 ft
    size: medium
    tags: undead
    hp: 45
    ac: 11
    speed: 40
    abilities: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
    stats: {proficiency: 2}
    resist: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
    immune:
      [necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone,
       restrained]
    senses: {darkvision: 60}
    has: Ghost Withering Touch
  Ghoul:
    description: CR 1; walk 30 ft
    size: medium
    tags: undead
    hp: 22
    ac: 12
    speed: 30
    abilities: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
    stats: {proficiency: 2}
    immune: [poison, charmed, exhaustion, poisoned]
    senses: {darkvision: 60}
    has: [Ghoul Bite, Ghoul Claw]
  Giant Rat:
    description: CR 1/8; walk 30 ft, climb 30 ft
    size: small
    tags: beast
    hp: 7
    ac: 13
    speed: 30
    abilities: {str: 7, dex: 16, con: 11, int: 2, wis: 10, cha: 4}
    saves: {dex: 5}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: Giant Rat Bite
  Giant Spider:
    description: CR 1; walk 30 ft, climb 30 ft
    size: large
    tags: beast
    hp: 26
    ac: 14
    speed: 30
    abilities: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: Giant Spider Bite
  Gnoll Warrior:
    description: CR 1/2; walk 30 ft
    size: medium
    tags: fiend
    hp: 27
    ac: 15
    speed: 30
    abilities: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Gnoll Warrior Rend, Gnoll Warrior Bone Bow]
  Goblin Warrior:
    description: CR 1/4; walk 30 ft
    size: small
    tags: fey
    hp: 10
    ac: 15
    speed: 30
    abilities: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Goblin Warrior Scimitar, Goblin Warrior Shortbow]
  Hell Hound:
    description: CR 3; walk 50 ft
    size: medium
    tags: fiend
    hp: 58
    ac: 15
    speed: 50
    abilities: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
    stats: {proficiency: 2}
    immune: fire
    senses: {darkvision: 60}
    has: [Hell Hound Bite, Hell Hound Fire Breath]
  Hill Giant:
    description: CR 5; walk 40 ft
    size: huge
    tags: giant
    hp: 105
    ac: 13
    speed: 40
    abilities: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
    stats: {proficiency: 3, initiative: 3}
    has: [Hill Giant Tree Club, Hill Giant Trash Lob]
  Hobgoblin Warrior:
    description: CR 1/2; walk 30 ft
    size: medium
    tags: fey
    hp: 11
    ac: 18
    speed: 30
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
    stats: {proficiency: 2, initiative: 2}
    senses: {darkvision: 60}
    has: [Hobgoblin Warrior Longsword, Hobgoblin Warrior Longbow]
  Imp:
    description: CR 1; walk 20 ft, fly 40 ft
    size: tiny
    tags: fiend
    hp: 21
    ac: 13
    speed: 40
    abilities: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
    stats: {proficiency: 2}
    resist: cold
    immune: [fire, poison, poisoned]
    senses: {darkvision: 120}
    has: [Imp Sting, Magic Resistance]
  Kobold Warrior:
    description: CR 1/8; walk 30 ft
    size: small
    tags: dragon
    hp: 7
    ac: 14
    speed: 30
    abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: Kobold Warrior Dagger
  Lich:
    description: CR 21; walk 30 ft
    size: medium
    tags: undead
    hp: 315
    ac: 20
    speed: 30
    abilities: {str: 11, dex: 16, con: 16, int: 21, wis: 14, cha: 16}
    saves: {dex: 10, con: 10, int: 12, wis: 9}
    stats: {proficiency: 7, spell_mod: 5, initiative: 14}
    resist: [cold, lightning]
    immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
    senses: {truesight: 120}
    has: [Lich Eldritch Burst, Lich Paralyzing Touch]
  Mage:
    description: CR 6; walk 30 ft
    size: medium
    tags: humanoid
    hp: 81
    ac: 15
    speed: 30
    abilities: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
    saves: {int: 6, wis: 4}
    stats: {proficiency: 3, spell_mod: 3}
    has: Mage Arcane Burst
  Mimic:
    description: CR 2; walk 20 ft
    size: medium
    tags: monstrosity
    hp: 58
    ac: 12
    speed: 20
    abilities: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
    stats: {proficiency: 2, initiative: 2}
    immune: [acid, prone]
    senses: {darkvision: 60}
    has: [Mimic Bite, Mimic Pseudopod]
  Mummy:
    description: CR 3; walk 20 ft
    size: medium
    tags: undead
    hp: 58
    ac: 11
    speed: 20
    abilities: {str: 16, dex: 8, con: 15, int: 6, wis: 12, cha: 12}
    saves: {wis: 3}
    stats: {proficiency: 2}
    immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
    vulnerable: fire
    senses: {darkvision: 60}
    has: Mummy Rotting Fist
  Ogre:
    description: CR 2; walk 40 ft
    size: large
    tags: giant
    hp: 68
    ac: 11
    speed: 40
    abilities: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Ogre Greatclub, Ogre Javelin]
  Owlbear:
    description: CR 3; walk 40 ft, climb 40 ft
    size: large
    tags: monstrosity
    hp: 59
    ac: 13
    speed: 40
    abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: Owlbear Rend
  Priest:
    description: CR 2; walk 30 ft
    size: medium
    tags: humanoid
    hp: 38
    ac: 13
    speed: 30
    abilities: {str: 16, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
    stats: {proficiency: 2, spell_mod: 3}
    has: [Priest Mace, Priest Radiant Flame]
  Skeleton:
    description: CR 1/4; walk 30 ft
    size: medium
    tags: undead
    hp: 13
    ac: 14
    speed: 30
    abilities: {str: 10, dex: 16, con: 15, int: 6, wis: 8, cha: 5}
    stats: {proficiency: 2}
    immune: [poison, exhaustion, poisoned]
    vulnerable: bludgeoning
    senses: {darkvision: 60}
    has: [Skeleton Shortsword, Skeleton Shortbow]
  Tarrasque:
    description: CR 30; walk 60 ft, burrow 40 ft, climb 60 ft
    size: gargantuan
    tags: monstrosity
    hp: 697
    ac: 25
    speed: 60
    abilities: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
    saves: {dex: 9, int: 5, wis: 9, cha: 9}
    stats: {proficiency: 9, initiative: 18}
    resist: [bludgeoning, piercing, slashing]
    immune: [fire, poison, charmed, deafened, frightened, paralyzed, poisoned]
    senses: {blindsight: 120}
    has: [Tarrasque Bite, Tarrasque Claw, Tarrasque Tail, Magic Resistance]
  Troll:
    description: CR 5; walk 30 ft
    size: large
    tags: giant
    hp: 94
    ac: 15
    speed: 30
    abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
    stats: {proficiency: 3}
    senses: {darkvision: 60}
    has: Troll Rend
  Water Elemental:
    description: CR 5; walk 30 ft, swim 90 ft
    size: large
    tags: elemental
    hp: 114
    ac: 14
    speed: 30
    abilities: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
    stats: {proficiency: 3}
    resist: [acid, fire]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    senses: {darkvision: 60}
    has: Water Elemental Slam
  Wight:
    description: CR 3; walk 30 ft
    size: medium
    tags: undead
    hp: 82
    ac: 14
    speed: 30
    abilities: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
    stats: {proficiency: 2, initiative: 2}
    resist: necrotic
    immune: [poison, exhaustion, poisoned]
    senses: {darkvision: 60}
    has: [Wight Necrotic Sword, Wight Necrotic Bow]
  Wolf:
    description: CR 1/4; walk 40 ft
    size: medium
    tags: beast
    hp: 11
    ac: 12
    speed: 40
    abilities: {str: 14, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: Wolf Bite
  Young Black Dragon:
    description: CR 7; walk 40 ft, fly 80 ft, swim 40 ft
    size: large
    tags: dragon
    hp: 127
    ac: 18
    speed: 80
    abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: 5, wis: 3}
    stats: {proficiency: 3, initiative: 3}
    immune: acid
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Black Dragon Rend, Young Black Dragon Acid Breath]
  Young Blue Dragon:
    description: CR 9; walk 40 ft, burrow 20 ft, fly 80 ft
    size: large
    tags: dragon
    hp: 152
    ac: 18
    speed: 80
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: 4, wis: 5}
    stats: {proficiency: 4, initiative: 4}
    immune: lightning
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Blue Dragon Rend, Young Blue Dragon Lightning Breath]
  Young Brass Dragon:
    description: CR 6; walk 40 ft, burrow 20 ft, fly 80 ft
    size: large
    tags: dragon
    hp: 110
    ac: 17
    speed: 80
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: 3, wis: 3}
    stats: {proficiency: 3, initiative: 3}
    immune: fire
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Brass Dragon Rend, Young Brass Dragon Fire Breath, Young Brass Dragon Sleep Breath]
  Young Bronze Dragon:
    description: CR 8; walk 40 ft, fly 80 ft, swim 40 ft
    size: large
    tags: dragon
    hp: 142
    ac: 17
    speed: 80
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: 3, wis: 4}
    stats: {proficiency: 3, initiative: 3}
    immune: lightning
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Bronze Dragon Rend, Young Bronze Dragon Lightning Breath, Young Bronze Dragon Repulsion Breath]
  Young Copper Dragon:
    description: CR 7; walk 40 ft, climb 40 ft, fly 80 ft
    size: large
    tags: dragon
    hp: 119
    ac: 17
    speed: 80
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: 4, wis: 4}
    stats: {proficiency: 3, initiative: 3}
    immune: acid
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Copper Dragon Rend, Young Copper Dragon Acid Breath, Young Copper Dragon Slowing Breath]
  Young Gold Dragon:
    description: CR 10; walk 40 ft, fly 80 ft, swim 40 ft
    size: large
    tags: dragon
    hp: 178
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
    saves: {dex: 6, wis: 5}
    stats: {proficiency: 4, initiative: 4}
    immune: fire
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Gold Dragon Rend, Young Gold Dragon Fire Breath, Young Gold Dragon Weakening Breath]
  Young Green Dragon:
    description: CR 8; walk 40 ft, fly 80 ft, swim 40 ft
    size: large
    tags: dragon
    hp: 136
    ac: 18
    speed: 80
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: 4, wis: 4}
    stats: {proficiency: 3, initiative: 3}
    immune: [poison, poisoned]
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Green Dragon Rend, Young Green Dragon Poison Breath]
  Young Red Dragon:
    description: CR 10; walk 40 ft, climb 40 ft, fly 80 ft
    size: large
    tags: dragon
    hp: 178
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: 4, wis: 4}
    stats: {proficiency: 4, initiative: 4}
    immune: fire
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Red Dragon Rend, Young Red Dragon Fire Breath]
  Young Silver Dragon:
    description: CR 9; walk 40 ft, fly 80 ft
    size: large
    tags: dragon
    hp: 168
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: 4, wis: 4}
    stats: {proficiency: 4, initiative: 4}
    immune: cold
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Silver Dragon Rend, Young Silver Dragon Cold Breath, Young Silver Dragon Paralyzing Breath]
  Young White Dragon:
    description: CR 6; walk 40 ft, burrow 20 ft, fly 80 ft, swim 40 ft
    size: large
    tags: dragon
    hp: 123
    ac: 17
    speed: 80
    abilities: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
    saves: {dex: 3, wis: 3}
    stats: {proficiency: 3, initiative: 3}
    immune: cold
    senses: {blindsight: 30, darkvision: 120}
    has: [Young White Dragon Rend, Young White Dragon Cold Breath]
  Zombie:
    description: CR 1/4; walk 20 ft
    size: medium
    tags: undead
    hp: 15
    ac: 8
    speed: 20
    abilities: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
    saves: {wis: 0}
    stats: {proficiency: 2}
    immune: [poison, exhaustion, poisoned]
    senses: {darkvision: 60}
    has: Zombie Slam
  Bugbear: Bugbear Warrior
  Gnoll: Gnoll Warrior
  Goblin: Goblin Warrior
  Hobgoblin: Hobgoblin Warrior
  Kobold: Kobold Warrior
