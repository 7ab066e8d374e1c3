# Spells, breath weapons and monsters of SRD 5.1. Those that 5.2 has alike are in srd-common.yaml.
# Adapted, with changes, from material by Wizards of the Coast LLC under CC BY 4.0: NOTICE has the credit.
include: [srd-common]
features:
  # Spells with an area or a wall
  Black Tentacles:
    type: spell
    level: 4
    range: 90
    area: {shape: square, size: 20}
    save: {ability: dex}
    damage: 3d6 bludgeoning
    conditions: restrained
    duration: 1 minute
    concentration: true
    lingers: true
    acts: [enter, turn_start]
    note: >-
      End it on a token that breaks free. One already held takes
      the damage even if it saves.
  Blade Barrier:
    type: spell
    level: 6
    range: 90
    area: {shape: wall, length: 100, width: 5, height: 20}
    save: {ability: dex, success: half}
    damage: 6d10 slashing
    duration: 10 minutes
    concentration: true
    lingers: true
    acts: [enter, turn_start]
    note: The GM gives three-quarters cover behind it, and counts its ground as difficult.
  Blade Barrier Ring:
    type: spell
    level: 6
    range: 90
    area: {shape: ring, radius: 30, width: 5, height: 20}
    save: {ability: dex, success: half}
    damage: 6d10 slashing
    duration: 10 minutes
    concentration: true
    lingers: true
    acts: [enter, turn_start]
    note: The GM gives three-quarters cover behind it, and counts its ground as difficult.
  Circle of Death:
    type: spell
    level: 6
    range: 150
    area: {shape: sphere, radius: 60}
    save: {ability: con, success: half}
    damage: 8d6 necrotic
    upcast: 2d6
  Cloudkill:
    type: spell
    level: 5
    range: 120
    area: {shape: sphere, radius: 20}
    spreads: true
    save: {ability: con, success: half}
    damage: 5d8 poison
    upcast: 1d8
    duration: 10 minutes
    concentration: true
    lingers: true
    acts: [walk_in, turn_start]
    obscures: fog
    moves: 10
    note: >-
      'shift' it 10 ft away from the caster as each of the caster's turns starts.
  Color Spray:
    type: spell
    level: 1
    range: self
    area: {shape: cone, length: 15}
    note: Area only. The GM rolls 6d10 hit points, and blinds the weakest for a round until they are spent.
  Darkness:
    type: spell
    level: 2
    range: 60
    area: {shape: sphere, radius: 15}
    spreads: true
    duration: 10 minutes
    concentration: true
    lingers: true
    obscures: darkness
  Delayed Blast Fireball:
    type: spell
    level: 7
    range: 150
    area: {shape: sphere, radius: 20}
    spreads: true
    save: {ability: dex, success: half}
    damage: 12d6 fire
    upcast: 1d6
    note: Use it as it bursts, one 'level' higher for each turn that it waited. Concentration is left to the GM.
  Entangle:
    type: spell
    level: 1
    range: 90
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
    spreads: true
    save: {ability: dex, success: half}
    damage: 8d6 fire
    upcast: 1d6
  Flame Strike:
    type: spell
    level: 5
    range: 60
    area: {shape: cylinder, radius: 10, height: 40, from: top}
    save: {ability: dex, success: half}
    damage: 4d6 fire + 4d6 radiant
    upcast: 1d6
  Fog Cloud:
    type: spell
    level: 1
    range: 120
    area: {shape: sphere, radius: 20}
    spreads: true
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
    lingers: true
    note: Area only; 'draw' walls for a solid box.
  Glyph of Warding:
    type: spell
    level: 3
    options: [acid, cold, fire, lightning, thunder]
    range: touch
    area: {shape: sphere, radius: 20}
    spreads: true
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
    acts: enter
    note: >-
      The area is 10 ft round a Large guardian, so put it on a corner. 'end' it once it has done 60 damage. The GM
      rolls for a foe that moves about inside.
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
    acts: turn_start
    note: >-
      'shift' it when the caster moves or turns it. Walking into the wind costs double, which is left to the GM.
  Hallow:
    type: spell
    level: 5
    range: touch
    target: {kind: creature}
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
    note: >-
      A fiend or undead that hits one of them in melee makes a Constitution save or is blinded; the GM rolls it. The
      GM keeps it on those who leave.
  Ice Storm:
    type: spell
    level: 4
    range: 300
    area: {shape: cylinder, radius: 20, height: 40, from: top}
    save: {ability: dex, success: half}
    damage: 2d8 bludgeoning + 4d6 cold
    upcast: 1d8
    note: The GM counts the ground as difficult for a round.
  Incendiary Cloud:
    type: spell
    level: 8
    range: 150
    area: {shape: sphere, radius: 20}
    spreads: true
    save: {ability: dex, success: half}
    damage: 10d8 fire
    duration: 1 minute
    concentration: true
    lingers: true
    acts: [appear, walk_in, turn_end]
    obscures: fog
    moves: 10
    note: >-
      'shift' it 10 ft away from the caster as each of the caster's turns starts.
  Insect Plague:
    type: spell
    level: 5
    range: 300
    area: {shape: sphere, radius: 20}
    spreads: true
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
    heal: 3d8 + spell_mod
    upcast: 1d8
  Meteor Swarm:
    type: spell
    level: 9
    range: 1 mile
    area: {shape: sphere, radius: 40, count: 4}
    target: {point: seen}
    spreads: true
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
    acts: [walk_in, turn_start]
    moves: 60
    note: Shapechangers are left to the GM.
  Prismatic Spray:
    type: spell
    level: 7
    range: self
    area: {shape: cone, length: 60}
    save: {ability: dex}
    note: Area and save only. The GM rolls a d8 for each creature's ray; five of them do 10d6, or half on a save.
  Prismatic Wall:
    type: spell
    level: 9
    range: 60
    area: {shape: wall, length: 90, width: 0.08, height: 30}
    save: {ability: dex, success: half}
    damage: 10d6 fire + 10d6 acid + 10d6 lightning + 10d6 poison + 10d6 cold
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
    note: Creatures of stone, crystal or metal save with 'disadvantage', which the step must give.
  Sleep:
    type: spell
    level: 1
    range: 90
    area: {shape: sphere, radius: 20}
    note: Area only. The GM rolls 5d8 hit points, and puts the weakest to sleep for a minute until they are spent.
  Sleet Storm:
    type: spell
    level: 3
    range: 150
    area: {shape: cylinder, radius: 40, height: 20, from: top}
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
    area: {shape: aura, radius: 30}
    duration: 10 minutes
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
    acts: [walk_in, turn_start]
    note: It spares friends. Half speed is left to the GM.
  Stinking Cloud:
    type: spell
    level: 3
    tags: poison
    range: 90
    area: {shape: sphere, radius: 20}
    spreads: true
    save: {ability: con}
    duration: 1 minute
    concentration: true
    lingers: true
    acts: turn_start
    obscures: fog
    note: One that fails loses its action; the GM sees to that.
  Storm of Vengeance:
    type: spell
    level: 9
    range: sight
    target: {point: seen}
    area: {shape: cylinder, radius: 360, height: 500, from: top}
    save: {ability: con}
    damage: 2d6 thunder
    conditions: deafened
    duration: 1 minute
    concentration: true
    note: This is the first round, under a cloud 500 ft up; the GM resolves the rest. The deafness lasts 5 minutes.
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
    note: >-
      This is one beam, and ends with the blindness; use it again each turn for up to a minute. Undead and oozes
      save with 'disadvantage'.
  Sunburst:
    type: spell
    level: 8
    range: 150
    area: {shape: sphere, radius: 60}
    save: {ability: con, success: half, repeat: turn_end}
    damage: 12d6 radiant
    conditions: blinded
    duration: 1 minute
    note: "'end' any magical darkness in it. Undead and oozes save with 'disadvantage'."
  Tiny Hut:
    type: spell
    level: 3
    range: self
    area: {shape: hemisphere, radius: 10, include_origin: true}
    duration: 8 hours
    lingers: true
    note: Area only; the GM keeps out creatures and spells.
  Weird:
    type: spell
    level: 9
    tags: frightened
    range: 120
    target: {kind: creature}
    area: {shape: sphere, radius: 30}
    save: {ability: wis, repeat: turn_end}
    conditions: frightened
    duration: 1 minute
    concentration: true
    note: Each later save that fails does 4d10 psychic, which is left to the GM.
  Wind Wall:
    type: spell
    level: 3
    range: 120
    area: {shape: wall, length: 50, width: 1, height: 15}
    save: {ability: str, success: half}
    damage: 3d8 bludgeoning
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
    heal: 1d8 + spell_mod
    upcast: 1d8
  False Life:
    type: spell
    level: 1
    range: self
    temp_hp: 1d4 + 4
    note: The GM adds 5 for each higher level. They last an hour.
  Healing Word:
    type: spell
    level: 1
    range: 60
    target: {kind: creature, count: 1, needs: sight}
    heal: 1d4 + spell_mod
    upcast: 1d4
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
    note: It does nothing to undead; the GM checks that.
  Inflict Wounds:
    type: spell
    level: 1
    range: touch
    target: {kind: creature, count: 1}
    attack: {against: ac}
    damage: 3d10 necrotic
    upcast: 1d10

  # Traits
  Aura of Protection:
    always: true
    while: not unconscious and not (incapacitated and hp == 0)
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
    damage: 12d10 lightning
  Adult Brass Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 60, width: 5}
    save: {ability: dex, dc: 18, success: half}
    damage: 13d6 fire
  Adult Brass Dragon Sleep Breath:
    name: Sleep Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 18}
    conditions: unconscious
    duration: 10 minutes
    until: damaged
  Adult Bronze Dragon Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 90, width: 5}
    save: {ability: dex, dc: 19, success: half}
    damage: 12d10 lightning
  Adult Bronze Dragon Repulsion Breath:
    name: Repulsion Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: str, dc: 19}
    push: 60
  Adult Copper Dragon Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 60, width: 5}
    save: {ability: dex, dc: 18, success: half}
    damage: 12d8 acid
  Adult Copper Dragon Slowing Breath:
    name: Slowing Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 18, repeat: turn_end}
    duration: 1 minute
    note: >-
      Half speed, lost reactions and fewer actions are left to the GM.
  Adult Gold Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: dex, dc: 21, success: half}
    damage: 12d10 fire
  Adult Gold Dragon Weakening Breath:
    name: Weakening Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: str, dc: 21, repeat: turn_end}
    disadvantage: str saves
    duration: 1 minute
    note: >-
      Give 'disadvantage' to its Strength attacks and checks.
  Adult Red Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: dex, dc: 21, success: half}
    damage: 18d6 fire
  Adult Silver Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 20, success: half}
    damage: 13d8 cold
  Adult Silver Dragon Paralyzing Breath:
    name: Paralyzing Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 20, repeat: turn_end}
    conditions: paralyzed
    duration: 1 minute
  Ancient Brass Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 90, width: 10}
    save: {ability: dex, dc: 21, success: half}
    damage: 16d6 fire
  Ancient Brass Dragon Sleep Breath:
    name: Sleep Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 21}
    conditions: unconscious
    duration: 10 minutes
    until: damaged
  Ancient Bronze Dragon Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 120, width: 10}
    save: {ability: dex, dc: 23, success: half}
    damage: 16d10 lightning
  Ancient Bronze Dragon Repulsion Breath:
    name: Repulsion Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: str, dc: 23}
    push: 60
  Ancient Copper Dragon Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 90, width: 10}
    save: {ability: dex, dc: 22, success: half}
    damage: 14d8 acid
  Ancient Copper Dragon Slowing Breath:
    name: Slowing Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 22, repeat: turn_end}
    duration: 1 minute
    note: >-
      Half speed, lost reactions and fewer actions are left to the GM.
  Ancient Gold Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: dex, dc: 24, success: half}
    damage: 13d10 fire
  Ancient Gold Dragon Weakening Breath:
    name: Weakening Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: str, dc: 24, repeat: turn_end}
    disadvantage: str saves
    duration: 1 minute
    note: >-
      Give 'disadvantage' to its Strength attacks and checks.
  Ancient Silver Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 24, success: half}
    damage: 15d8 cold
  Ancient Silver Dragon Paralyzing Breath:
    name: Paralyzing Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 24, repeat: turn_end}
    conditions: paralyzed
    duration: 1 minute
  Ancient White Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 90}
    save: {ability: con, dc: 22, success: half}
    damage: 16d8 cold
  Behir Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 20, width: 5}
    save: {ability: dex, dc: 16, success: half}
    damage: 12d10 lightning
  Blue Dragon Wyrmling Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 30, width: 5}
    save: {ability: dex, dc: 12, success: half}
    damage: 4d10 lightning
  Brass Dragon Wyrmling Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 20, width: 5}
    save: {ability: dex, dc: 11, success: half}
    damage: 4d6 fire
  Brass Dragon Wyrmling Sleep Breath:
    name: Sleep Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 11}
    conditions: unconscious
    duration: 1 minute
    until: damaged
  Bronze Dragon Wyrmling Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 40, width: 5}
    save: {ability: dex, dc: 12, success: half}
    damage: 3d10 lightning
  Bronze Dragon Wyrmling Repulsion Breath:
    name: Repulsion Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: str, dc: 12}
    push: 30
  Copper Dragon Wyrmling Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 20, width: 5}
    save: {ability: dex, dc: 11, success: half}
    damage: 4d8 acid
  Copper Dragon Wyrmling Slowing Breath:
    name: Slowing Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 11, repeat: turn_end}
    duration: 1 minute
    note: >-
      Half speed, lost reactions and fewer actions are left to the GM.
  Dragon Turtle Steam Breath:
    name: Steam Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 60}
    save: {ability: con, dc: 18, success: half}
    damage: 15d6 fire
  Dust Mephit Blinding Breath:
    name: Blinding Breath
    tags: breath
    uses: {recharge: 6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 10, repeat: turn_end}
    conditions: blinded
    duration: 1 minute
  Gold Dragon Wyrmling Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 13, success: half}
    damage: 4d10 fire
  Gold Dragon Wyrmling Weakening Breath:
    name: Weakening Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: str, dc: 13, repeat: turn_end}
    disadvantage: str saves
    duration: 1 minute
    note: >-
      Give 'disadvantage' to its Strength attacks and checks.
  Gorgon Petrifying Breath:
    name: Petrifying Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 13}
    conditions: restrained
    until: turn_end
    note: As that ends the GM rolls a second save, and one that fails it is petrified.
  Half-Red Dragon Veteran Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 15, success: half}
    damage: 7d6 fire
  Hell Hound Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 12, success: half}
    damage: 6d6 fire
  Ice Mephit Frost Breath:
    name: Frost Breath
    tags: breath
    uses: {recharge: 6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 10, success: half}
    damage: 2d4 cold
  Iron Golem Poison Breath:
    name: Poison Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 19, success: half}
    damage: 10d8 poison
  Silver Dragon Wyrmling Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 13, success: half}
    damage: 4d8 cold
  Silver Dragon Wyrmling Paralyzing Breath:
    name: Paralyzing Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: con, dc: 13, repeat: turn_end}
    conditions: paralyzed
    duration: 1 minute
  Steam Mephit Steam Breath:
    name: Steam Breath
    tags: breath
    uses: {recharge: 6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 10, success: half}
    damage: 1d8 fire
  Winter Wolf Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 15}
    save: {ability: dex, dc: 12, success: half}
    damage: 4d8 cold
  Young Black Dragon Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: line, length: 30, width: 5}
    save: {ability: dex, dc: 14, success: half}
    damage: 11d8 acid
  Young Brass Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 40, width: 5}
    save: {ability: dex, dc: 14, success: half}
    damage: 12d6 fire
  Young Brass Dragon Sleep Breath:
    name: Sleep Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 14}
    conditions: unconscious
    duration: 5 minutes
    until: damaged
  Young Bronze Dragon Lightning Breath:
    name: Lightning Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 60, width: 5}
    save: {ability: dex, dc: 15, success: half}
    damage: 10d10 lightning
  Young Bronze Dragon Repulsion Breath:
    name: Repulsion Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: str, dc: 15}
    push: 40
  Young Copper Dragon Acid Breath:
    name: Acid Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: line, length: 40, width: 5}
    save: {ability: dex, dc: 14, success: half}
    damage: 9d8 acid
  Young Copper Dragon Slowing Breath:
    name: Slowing Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 14, repeat: turn_end}
    duration: 1 minute
    note: >-
      Half speed, lost reactions and fewer actions are left to the GM.
  Young Gold Dragon Fire Breath:
    name: Fire Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: dex, dc: 17, success: half}
    damage: 10d10 fire
  Young Gold Dragon Weakening Breath:
    name: Weakening Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: str, dc: 17, repeat: turn_end}
    disadvantage: str saves
    duration: 1 minute
    note: >-
      Give 'disadvantage' to its Strength attacks and checks.
  Young Silver Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 17, success: half}
    damage: 12d8 cold
  Young Silver Dragon Paralyzing Breath:
    name: Paralyzing Breath
    tags: breath
    uses: {recharge: 5-6, pool: breath}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 17, repeat: turn_end}
    conditions: paralyzed
    duration: 1 minute
  Young White Dragon Cold Breath:
    name: Cold Breath
    tags: breath
    uses: {recharge: 5-6}
    range: self
    area: {shape: cone, length: 30}
    save: {ability: con, dc: 15, success: half}
    damage: 10d8 cold

  # Monsters' attacks
  Aboleth Tentacle:
    name: Tentacle
    range: 10
    attack: 9
    damage: 2d6 + 5 bludgeoning
    note: The GM rolls a DC 14 Constitution save against its disease.
  Aboleth Tail: {name: Tail, range: 10, attack: 9, damage: 3d6 + 5 bludgeoning}
  Adult Black Dragon Bite: {name: Bite, range: 10, attack: 11, damage: 2d10 + 6 piercing + 1d8 acid}
  Adult Black Dragon Claw: {name: Claw, range: 5, attack: 11, damage: 2d6 + 6 slashing}
  Adult Black Dragon Tail: {name: Tail, range: 15, attack: 11, damage: 2d8 + 6 bludgeoning}
  Adult Red Dragon Bite: {name: Bite, range: 10, attack: 14, damage: 2d10 + 8 piercing + 2d6 fire}
  Adult Red Dragon Claw: {name: Claw, range: 5, attack: 14, damage: 2d6 + 8 slashing}
  Adult Red Dragon Tail: {name: Tail, range: 15, attack: 14, damage: 2d8 + 8 bludgeoning}
  Air Elemental Slam: {name: Slam, range: 5, attack: 8, damage: 2d8 + 5 bludgeoning}
  Bandit Captain Dagger:
    name: Dagger
    range: 20/60
    attack: 5
    damage: 1d4 + 3 piercing
  Brown Bear Bite: {name: Bite, range: 5, attack: 5, damage: 1d8 + 4 piercing}
  Brown Bear Claws: {name: Claws, range: 5, attack: 5, damage: 2d6 + 4 slashing}
  Bugbear Morningstar: {name: Morningstar, range: 5, attack: 4, damage: 2d8 + 2 piercing}
  Bugbear Javelin:
    name: Javelin
    range: 30/120
    attack: 4
    damage: 2d6 + 2 piercing
    note: Thrown, it does 1d6 + 2.
  Cultist Scimitar: {name: Scimitar, range: 5, attack: 3, damage: 1d6 + 1 slashing}
  Dire Wolf Bite:
    name: Bite
    range: 5
    attack: 5
    save: {ability: str, dc: 13, success: full}
    damage: 2d6 + 3 piercing
    conditions: prone
  Fire Elemental Touch:
    name: Touch
    range: 5
    attack: 6
    damage: 2d6 + 3 fire
    note: The target catches fire, which is left to the GM.
  Fire Giant Greatsword: {name: Greatsword, range: 10, attack: 11, damage: 6d6 + 7 slashing}
  Fire Giant Rock:
    name: Rock
    range: 60/240
    attack: 11
    damage: 4d10 + 7 bludgeoning
  Gargoyle Bite: {name: Bite, range: 5, attack: 4, damage: 1d6 + 2 piercing}
  Gargoyle Claws: {name: Claws, range: 5, attack: 4, damage: 1d6 + 2 slashing}
  Gelatinous Cube Pseudopod: {name: Pseudopod, range: 5, attack: 4, damage: 3d6 acid}
  Ghost Withering Touch: {name: Withering Touch, range: 5, attack: 5, damage: 4d6 + 3 necrotic}
  Ghoul Bite: {name: Bite, range: 5, attack: 2, damage: 2d6 + 2 piercing}
  Ghoul Claws:
    name: Claws
    range: 5
    attack: 4
    save: {ability: con, dc: 10, success: full, repeat: turn_end}
    damage: 2d4 + 2 slashing
    conditions: paralyzed
    duration: 1 minute
    note: Elves and undead are not paralyzed; the GM undoes that.
  Giant Rat Bite: {name: Bite, range: 5, attack: 4, damage: 1d4 + 2 piercing}
  Giant Spider Bite:
    name: Bite
    range: 5
    attack: 5
    damage: 1d8 + 3 piercing
    note: The GM adds 2d8 poison, or half on a DC 11 Constitution save.
  Gnoll Bite: {name: Bite, range: 5, attack: 4, damage: 1d4 + 2 piercing}
  Gnoll Spear:
    name: Spear
    range: 20/60
    attack: 4
    damage: 1d6 + 2 piercing
  Gnoll Longbow:
    name: Longbow
    range: 150/600
    attack: 3
    damage: 1d8 + 1 piercing
  Goblin Scimitar: {name: Scimitar, range: 5, attack: 4, damage: 1d6 + 2 slashing}
  Goblin Shortbow:
    name: Shortbow
    range: 80/320
    attack: 4
    damage: 1d6 + 2 piercing
  Hell Hound Bite: {name: Bite, range: 5, attack: 5, damage: 1d8 + 3 piercing + 2d6 fire}
  Hill Giant Greatclub: {name: Greatclub, range: 10, attack: 8, damage: 3d8 + 5 bludgeoning}
  Hill Giant Rock:
    name: Rock
    range: 60/240
    attack: 8
    damage: 3d10 + 5 bludgeoning
  Hobgoblin Longsword: {name: Longsword, range: 5, attack: 3, damage: 1d8 + 1 slashing}
  Hobgoblin Longbow:
    name: Longbow
    range: 150/600
    attack: 3
    damage: 1d8 + 1 piercing
  Imp Sting:
    name: Sting
    range: 5
    attack: 5
    damage: 1d4 + 3 piercing
    note: The GM adds 3d6 poison, or half on a DC 11 Constitution save.
  Knight Greatsword: {name: Greatsword, range: 5, attack: 5, damage: 2d6 + 3 slashing}
  Knight Heavy Crossbow:
    name: Heavy Crossbow
    range: 100/400
    attack: 2
    damage: 1d10 piercing
  Kobold Dagger: {name: Dagger, range: 5, attack: 4, damage: 1d4 + 2 piercing}
  Kobold Sling:
    name: Sling
    range: 30/120
    attack: 4
    damage: 1d4 + 2 bludgeoning
  Lich Paralyzing Touch:
    name: Paralyzing Touch
    range: 5
    attack: 12
    save: {ability: con, dc: 18, success: full, repeat: turn_end}
    damage: 3d6 cold
    conditions: paralyzed
    duration: 1 minute
  Mage Dagger:
    name: Dagger
    range: 20/60
    attack: 5
    damage: 1d4 + 2 piercing
  Mimic Pseudopod: {name: Pseudopod, range: 5, attack: 5, damage: 1d8 + 3 bludgeoning}
  Mimic Bite: {name: Bite, range: 5, attack: 5, damage: 1d8 + 3 piercing + 1d8 acid}
  Mummy Rotting Fist:
    name: Rotting Fist
    range: 5
    attack: 5
    damage: 2d6 + 3 bludgeoning + 3d6 necrotic
    note: The curse is left to the GM.
  Owlbear Beak: {name: Beak, range: 5, attack: 7, damage: 1d10 + 5 piercing}
  Owlbear Claws: {name: Claws, range: 5, attack: 7, damage: 2d8 + 5 slashing}
  Priest Mace: {name: Mace, range: 5, attack: 2, damage: 1d6 bludgeoning}
  Skeleton Shortsword: {name: Shortsword, range: 5, attack: 4, damage: 1d6 + 2 piercing}
  Skeleton Shortbow:
    name: Shortbow
    range: 80/320
    attack: 4
    damage: 1d6 + 2 piercing
  Tarrasque Bite:
    name: Bite
    range: 10
    attack: 19
    damage: 4d12 + 10 piercing
    conditions: [grappled, restrained]
    note: The escape DC is 20.
  Tarrasque Horns: {name: Horns, range: 10, attack: 19, damage: 4d10 + 10 piercing}
  Tarrasque Tail:
    name: Tail
    range: 20
    attack: 19
    save: {ability: str, dc: 20, success: full}
    damage: 4d6 + 10 bludgeoning
    conditions: prone
  Troll Bite: {name: Bite, range: 5, attack: 7, damage: 1d6 + 4 piercing}
  Troll Claw: {name: Claw, range: 5, attack: 7, damage: 2d6 + 4 slashing}
  Water Elemental Slam: {name: Slam, range: 5, attack: 7, damage: 2d8 + 4 bludgeoning}
  Wight Life Drain:
    name: Life Drain
    range: 5
    attack: 4
    damage: 1d6 + 2 necrotic
    note: The GM rolls a DC 13 Constitution save, and on a failure lowers the target's 'max_hp' by the damage.
  Wight Longsword: {name: Longsword, range: 5, attack: 4, damage: 1d8 + 2 slashing}
  Wight Longbow:
    name: Longbow
    range: 150/600
    attack: 4
    damage: 1d8 + 2 piercing
  Wolf Bite:
    name: Bite
    range: 5
    attack: 4
    save: {ability: str, dc: 11, success: full}
    damage: 2d4 + 2 piercing
    conditions: prone
  Young Black Dragon Bite: {name: Bite, range: 10, attack: 7, damage: 2d10 + 4 piercing + 1d8 acid}
  Young Black Dragon Claw: {name: Claw, range: 5, attack: 7, damage: 2d6 + 4 slashing}
  Young Blue Dragon Bite: {name: Bite, range: 10, attack: 9, damage: 2d10 + 5 piercing + 1d10 lightning}
  Young Blue Dragon Claw: {name: Claw, range: 5, attack: 9, damage: 2d6 + 5 slashing}
  Young Brass Dragon Bite: {name: Bite, range: 10, attack: 7, damage: 2d10 + 4 piercing}
  Young Brass Dragon Claw: {name: Claw, range: 5, attack: 7, damage: 2d6 + 4 slashing}
  Young Bronze Dragon Bite: {name: Bite, range: 10, attack: 8, damage: 2d10 + 5 piercing}
  Young Bronze Dragon Claw: {name: Claw, range: 5, attack: 8, damage: 2d6 + 5 slashing}
  Young Copper Dragon Bite: {name: Bite, range: 10, attack: 7, damage: 2d10 + 4 piercing}
  Young Copper Dragon Claw: {name: Claw, range: 5, attack: 7, damage: 2d6 + 4 slashing}
  Young Gold Dragon Bite: {name: Bite, range: 10, attack: 10, damage: 2d10 + 6 piercing}
  Young Gold Dragon Claw: {name: Claw, range: 5, attack: 10, damage: 2d6 + 6 slashing}
  Young Green Dragon Bite: {name: Bite, range: 10, attack: 7, damage: 2d10 + 4 piercing + 2d6 poison}
  Young Green Dragon Claw: {name: Claw, range: 5, attack: 7, damage: 2d6 + 4 slashing}
  Young Red Dragon Bite: {name: Bite, range: 10, attack: 10, damage: 2d10 + 6 piercing + 1d6 fire}
  Young Red Dragon Claw: {name: Claw, range: 5, attack: 10, damage: 2d6 + 6 slashing}
  Young Silver Dragon Bite: {name: Bite, range: 10, attack: 10, damage: 2d10 + 6 piercing}
  Young Silver Dragon Claw: {name: Claw, range: 5, attack: 10, damage: 2d6 + 6 slashing}
  Young White Dragon Bite: {name: Bite, range: 10, attack: 7, damage: 2d10 + 4 piercing + 1d8 cold}
  Young White Dragon Claw: {name: Claw, range: 5, attack: 7, damage: 2d6 + 4 slashing}
  Zombie Slam: {name: Slam, range: 5, attack: 3, damage: 1d6 + 1 bludgeoning}

creatures:
  Aboleth:
    description: CR 10; walk 10 ft, swim 40 ft
    size: large
    tags: aberration
    hp: 135
    ac: 17
    speed: 10
    abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
    saves: {con: 6, int: 8, wis: 6}
    stats: {proficiency: 4}
    senses: {darkvision: 120}
    has: [Aboleth Tentacle, Aboleth Tail]
  Adult Black Dragon:
    description: CR 14; walk 40 ft, fly 80 ft, swim 40 ft
    size: huge
    tags: dragon
    hp: 195
    ac: 19
    speed: 80
    abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17}
    saves: {dex: 7, con: 10, wis: 6, cha: 8}
    stats: {proficiency: 5}
    immune: acid
    senses: {blindsight: 60, darkvision: 120}
    has: [Adult Black Dragon Bite, Adult Black Dragon Claw, Adult Black Dragon Tail, Adult Black Dragon Acid Breath]
  Adult Red Dragon:
    description: CR 17; walk 40 ft, climb 40 ft, fly 80 ft
    size: huge
    tags: dragon
    hp: 256
    ac: 19
    speed: 80
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
    saves: {dex: 6, con: 13, wis: 7, cha: 11}
    stats: {proficiency: 6}
    immune: fire
    senses: {blindsight: 60, darkvision: 120}
    has: [Adult Red Dragon Bite, Adult Red Dragon Claw, Adult Red Dragon Tail, Adult Red Dragon Fire Breath]
  Air Elemental:
    description: CR 5; fly 90 ft
    size: large
    tags: elemental
    hp: 90
    ac: 15
    speed: 90
    abilities: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
    stats: {proficiency: 3}
    resist: [bludgeoning, lightning, piercing, slashing, thunder]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    bypassed: {types: [bludgeoning, piercing, slashing], by: magic}
    senses: {darkvision: 60}
    has: Air Elemental Slam
  Bandit Captain:
    description: CR 2; walk 30 ft
    size: medium
    tags: humanoid
    hp: 65
    ac: 15
    speed: 30
    abilities: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
    saves: {str: 4, dex: 5, wis: 2}
    stats: {proficiency: 2}
    has: [Bandit Captain Scimitar, Bandit Captain Dagger]
  Brown Bear:
    description: CR 1; walk 40 ft, climb 30 ft
    size: large
    tags: beast
    hp: 34
    ac: 11
    speed: 40
    abilities: {str: 19, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
    stats: {proficiency: 2}
    has: [Brown Bear Bite, Brown Bear Claws]
  Bugbear:
    description: CR 1; walk 30 ft
    size: medium
    tags: humanoid
    hp: 27
    ac: 16
    speed: 30
    abilities: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Bugbear Morningstar, Bugbear Javelin]
  Cultist:
    description: CR 1/8; walk 30 ft
    size: medium
    tags: humanoid
    hp: 9
    ac: 12
    speed: 30
    abilities: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
    stats: {proficiency: 2}
    has: Cultist Scimitar
  Dire Wolf:
    description: CR 1; walk 50 ft
    size: large
    tags: beast
    hp: 37
    ac: 14
    speed: 50
    abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
    stats: {proficiency: 2}
    has: Dire Wolf Bite
  Earth Elemental:
    description: CR 5; walk 30 ft, burrow 30 ft
    size: large
    tags: elemental
    hp: 126
    ac: 17
    speed: 30
    abilities: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
    stats: {proficiency: 3}
    resist: [bludgeoning, piercing, slashing]
    immune: [poison, exhaustion, paralyzed, petrified, poisoned, unconscious]
    vulnerable: thunder
    bypassed: {types: [bludgeoning, piercing, slashing], by: magic}
    senses: {darkvision: 60, tremorsense: 60}
    has: Earth Elemental Slam
  Fire Elemental:
    description: CR 5; walk 50 ft
    size: large
    tags: elemental
    hp: 102
    ac: 13
    speed: 50
    abilities: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
    stats: {proficiency: 3}
    resist: [bludgeoning, piercing, slashing]
    immune: [fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    bypassed: {types: [bludgeoning, piercing, slashing], by: magic}
    senses: {darkvision: 60}
    has: Fire Elemental Touch
  Fire Giant:
    description: CR 9; walk 30 ft
    size: huge
    tags: giant
    hp: 162
    ac: 18
    speed: 30
    abilities: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13}
    saves: {dex: 3, con: 10, cha: 5}
    stats: {proficiency: 4}
    immune: fire
    has: [Fire Giant Greatsword, Fire Giant Rock]
  Gargoyle:
    description: CR 2; walk 30 ft, fly 60 ft
    size: medium
    tags: elemental
    hp: 52
    ac: 15
    speed: 60
    abilities: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
    stats: {proficiency: 2}
    resist: [bludgeoning, piercing, slashing]
    immune: [poison, exhaustion, petrified, poisoned]
    bypassed: {types: [bludgeoning, piercing, slashing], by: [magic, adamantine]}
    senses: {darkvision: 60}
    has: [Gargoyle Bite, Gargoyle Claws]
  Gelatinous Cube:
    description: CR 2; walk 15 ft
    size: large
    tags: ooze
    hp: 84
    ac: 6
    speed: 15
    abilities: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
    stats: {proficiency: 2}
    immune: [blinded, charmed, deafened, exhaustion, frightened, prone]
    senses: {blindsight: 60}
    has: Gelatinous Cube Pseudopod
  Ghost:
    description: CR 4; fly 40 ft
    size: medium
    tags: undead
    hp: 45
    ac: 11
    speed: 40
    abilities: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
    stats: {proficiency: 2}
    resist: [acid, bludgeoning, fire, lightning, piercing, slashing, thunder]
    immune:
      [cold, necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone,
       restrained]
    bypassed: {types: [bludgeoning, piercing, slashing], by: magic}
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
    has: [Ghoul Bite, Ghoul Claws]
  Giant Rat:
    description: CR 1/8; walk 30 ft
    size: small
    tags: beast
    hp: 7
    ac: 12
    speed: 30
    abilities: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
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
    senses: {blindsight: 10, darkvision: 60}
    has: Giant Spider Bite
  Gnoll:
    description: CR 1/2; walk 30 ft
    size: medium
    tags: humanoid
    hp: 22
    ac: 15
    speed: 30
    abilities: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Gnoll Bite, Gnoll Spear, Gnoll Longbow]
  Goblin:
    description: CR 1/4; walk 30 ft
    size: small
    tags: humanoid
    hp: 7
    ac: 15
    speed: 30
    abilities: {str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Goblin Scimitar, Goblin Shortbow]
  Hell Hound:
    description: CR 3; walk 50 ft
    size: medium
    tags: fiend
    hp: 45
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
    stats: {proficiency: 3}
    has: [Hill Giant Greatclub, Hill Giant Rock]
  Hobgoblin:
    description: CR 1/2; walk 30 ft
    size: medium
    tags: humanoid
    hp: 11
    ac: 18
    speed: 30
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Hobgoblin Longsword, Hobgoblin Longbow]
  Imp:
    description: CR 1; walk 20 ft, fly 40 ft
    size: tiny
    tags: fiend
    hp: 10
    ac: 13
    speed: 40
    abilities: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
    stats: {proficiency: 2}
    resist: [bludgeoning, cold, piercing, slashing]
    immune: [fire, poison, poisoned]
    bypassed: {types: [bludgeoning, piercing, slashing], by: [magic, silvered]}
    senses: {darkvision: 120}
    has: [Imp Sting, Magic Resistance]
  Kobold:
    description: CR 1/8; walk 30 ft
    size: small
    tags: humanoid
    hp: 5
    ac: 12
    speed: 30
    abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Kobold Dagger, Kobold Sling]
  Lich:
    description: CR 21; walk 30 ft
    size: medium
    tags: undead
    hp: 135
    ac: 17
    speed: 30
    abilities: {str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16}
    saves: {con: 10, int: 12, wis: 9}
    stats: {proficiency: 7, spell_mod: 5}
    resist: [cold, lightning, necrotic]
    immune: [bludgeoning, piercing, poison, slashing, charmed, exhaustion, frightened, paralyzed, poisoned]
    bypassed: {types: [bludgeoning, piercing, slashing], by: magic}
    senses: {truesight: 120}
    has: Lich Paralyzing Touch
  Mage:
    description: CR 6; walk 30 ft
    size: medium
    tags: humanoid
    hp: 40
    ac: 12
    speed: 30
    abilities: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
    saves: {int: 6, wis: 4}
    stats: {proficiency: 3, spell_mod: 3}
    has: Mage Dagger
  Mimic:
    description: CR 2; walk 15 ft
    size: medium
    tags: monstrosity
    hp: 58
    ac: 12
    speed: 15
    abilities: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
    stats: {proficiency: 2}
    immune: [acid, prone]
    senses: {darkvision: 60}
    has: [Mimic Pseudopod, Mimic Bite]
  Mummy:
    description: CR 3; walk 20 ft
    size: medium
    tags: undead
    hp: 58
    ac: 11
    speed: 20
    abilities: {str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12}
    saves: {wis: 2}
    stats: {proficiency: 2}
    resist: [bludgeoning, piercing, slashing]
    immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
    vulnerable: fire
    bypassed: {types: [bludgeoning, piercing, slashing], by: magic}
    senses: {darkvision: 60}
    has: Mummy Rotting Fist
  Ogre:
    description: CR 2; walk 40 ft
    size: large
    tags: giant
    hp: 59
    ac: 11
    speed: 40
    abilities: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Ogre Greatclub, Ogre Javelin]
  Owlbear:
    description: CR 3; walk 40 ft
    size: large
    tags: monstrosity
    hp: 59
    ac: 13
    speed: 40
    abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
    stats: {proficiency: 2}
    senses: {darkvision: 60}
    has: [Owlbear Beak, Owlbear Claws]
  Priest:
    description: CR 2; walk 25 ft
    size: medium
    tags: humanoid
    hp: 27
    ac: 13
    speed: 25
    abilities: {str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
    stats: {proficiency: 2, spell_mod: 3}
    has: Priest Mace
  Skeleton:
    description: CR 1/4; walk 30 ft
    size: medium
    tags: undead
    hp: 13
    ac: 13
    speed: 30
    abilities: {str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5}
    stats: {proficiency: 2}
    immune: [poison, exhaustion, poisoned]
    vulnerable: bludgeoning
    senses: {darkvision: 60}
    has: [Skeleton Shortsword, Skeleton Shortbow]
  Tarrasque:
    description: CR 30; walk 40 ft
    size: gargantuan
    tags: monstrosity
    hp: 676
    ac: 25
    speed: 40
    abilities: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
    saves: {int: 5, wis: 9, cha: 9}
    stats: {proficiency: 9}
    immune: [bludgeoning, fire, piercing, poison, slashing, charmed, frightened, paralyzed, poisoned]
    bypassed: {types: [bludgeoning, piercing, slashing], by: magic}
    senses: {blindsight: 120}
    has: [Tarrasque Bite, Tarrasque Claw, Tarrasque Horns, Tarrasque Tail, Magic Resistance]
  Troll:
    description: CR 5; walk 30 ft
    size: large
    tags: giant
    hp: 84
    ac: 15
    speed: 30
    abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
    stats: {proficiency: 3}
    senses: {darkvision: 60}
    has: [Troll Bite, Troll Claw]
  Water Elemental:
    description: CR 5; walk 30 ft, swim 90 ft
    size: large
    tags: elemental
    hp: 114
    ac: 14
    speed: 30
    abilities: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
    stats: {proficiency: 3}
    resist: [acid, bludgeoning, piercing, slashing]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    bypassed: {types: [bludgeoning, piercing, slashing], by: magic}
    senses: {darkvision: 60}
    has: Water Elemental Slam
  Wight:
    description: CR 3; walk 30 ft
    size: medium
    tags: undead
    hp: 45
    ac: 14
    speed: 30
    abilities: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
    stats: {proficiency: 2}
    resist: [bludgeoning, necrotic, piercing, slashing]
    immune: [poison, exhaustion, poisoned]
    bypassed: {types: [bludgeoning, piercing, slashing], by: [magic, silvered]}
    senses: {darkvision: 60}
    has: [Wight Life Drain, Wight Longsword, Wight Longbow]
  Wolf:
    description: CR 1/4; walk 40 ft
    size: medium
    tags: beast
    hp: 11
    ac: 13
    speed: 40
    abilities: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
    stats: {proficiency: 2}
    has: Wolf Bite
  Young Black Dragon:
    description: CR 7; walk 40 ft, fly 80 ft, swim 40 ft
    size: large
    tags: dragon
    hp: 127
    ac: 18
    speed: 80
    abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: 5, con: 6, wis: 3, cha: 5}
    stats: {proficiency: 3}
    immune: acid
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Black Dragon Bite, Young Black Dragon Claw, Young Black Dragon Acid Breath]
  Young Blue Dragon:
    description: CR 9; walk 40 ft, burrow 20 ft, fly 80 ft
    size: large
    tags: dragon
    hp: 152
    ac: 18
    speed: 80
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: 4, con: 8, wis: 5, cha: 7}
    stats: {proficiency: 4}
    immune: lightning
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Blue Dragon Bite, Young Blue Dragon Claw, Young Blue Dragon Lightning Breath]
  Young Brass Dragon:
    description: CR 6; walk 40 ft, burrow 20 ft, fly 80 ft
    size: large
    tags: dragon
    hp: 110
    ac: 17
    speed: 80
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: 3, con: 6, wis: 3, cha: 5}
    stats: {proficiency: 3}
    immune: fire
    senses: {blindsight: 30, darkvision: 120}
    has:
      [Young Brass Dragon Bite, Young Brass Dragon Claw, Young Brass Dragon Fire Breath,
       Young Brass Dragon Sleep Breath]
  Young Bronze Dragon:
    description: CR 8; walk 40 ft, fly 80 ft, swim 40 ft
    size: large
    tags: dragon
    hp: 142
    ac: 18
    speed: 80
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: 3, con: 7, wis: 4, cha: 6}
    stats: {proficiency: 3}
    immune: lightning
    senses: {blindsight: 30, darkvision: 120}
    has:
      [Young Bronze Dragon Bite, Young Bronze Dragon Claw, Young Bronze Dragon Lightning Breath,
       Young Bronze Dragon Repulsion Breath]
  Young Copper Dragon:
    description: CR 7; walk 40 ft, climb 40 ft, fly 80 ft
    size: large
    tags: dragon
    hp: 119
    ac: 17
    speed: 80
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: 4, con: 6, wis: 4, cha: 5}
    stats: {proficiency: 3}
    immune: acid
    senses: {blindsight: 30, darkvision: 120}
    has:
      [Young Copper Dragon Bite, Young Copper Dragon Claw, Young Copper Dragon Acid Breath,
       Young Copper Dragon Slowing Breath]
  Young Gold Dragon:
    description: CR 10; walk 40 ft, fly 80 ft, swim 40 ft
    size: large
    tags: dragon
    hp: 178
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
    saves: {dex: 6, con: 9, wis: 5, cha: 9}
    stats: {proficiency: 4}
    immune: fire
    senses: {blindsight: 30, darkvision: 120}
    has:
      [Young Gold Dragon Bite, Young Gold Dragon Claw, Young Gold Dragon Fire Breath,
       Young Gold Dragon Weakening Breath]
  Young Green Dragon:
    description: CR 8; walk 40 ft, fly 80 ft, swim 40 ft
    size: large
    tags: dragon
    hp: 136
    ac: 18
    speed: 80
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: 4, con: 6, wis: 4, cha: 5}
    stats: {proficiency: 3}
    immune: [poison, poisoned]
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Green Dragon Bite, Young Green Dragon Claw, Young Green Dragon Poison Breath]
  Young Red Dragon:
    description: CR 10; walk 40 ft, climb 40 ft, fly 80 ft
    size: large
    tags: dragon
    hp: 178
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: 4, con: 9, wis: 4, cha: 8}
    stats: {proficiency: 4}
    immune: fire
    senses: {blindsight: 30, darkvision: 120}
    has: [Young Red Dragon Bite, Young Red Dragon Claw, Young Red Dragon Fire Breath]
  Young Silver Dragon:
    description: CR 9; walk 40 ft, fly 80 ft
    size: large
    tags: dragon
    hp: 168
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: 4, con: 9, wis: 4, cha: 8}
    stats: {proficiency: 4}
    immune: cold
    senses: {blindsight: 30, darkvision: 120}
    has:
      [Young Silver Dragon Bite, Young Silver Dragon Claw, Young Silver Dragon Cold Breath,
       Young Silver Dragon Paralyzing Breath]
  Young White Dragon:
    description: CR 6; walk 40 ft, burrow 20 ft, fly 80 ft, swim 40 ft
    size: large
    tags: dragon
    hp: 133
    ac: 17
    speed: 80
    abilities: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
    saves: {dex: 3, con: 7, wis: 3, cha: 4}
    stats: {proficiency: 3}
    immune: cold
    senses: {blindsight: 30, darkvision: 120}
    has: [Young White Dragon Bite, Young White Dragon Claw, Young White Dragon Cold Breath]
  Zombie:
    description: CR 1/4; walk 20 ft
    size: medium
    tags: undead
    hp: 22
    ac: 8
    speed: 20
    abilities: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
    saves: {wis: 0}
    stats: {proficiency: 2}
    immune: [poison, poisoned]
    senses: {darkvision: 60}
    has: Zombie Slam
