title: What happens at once, and what changes while nothing moves
map: {size: [30, 12]}
features:
  halo: {always: true, while: not incapacitated, area: 10 ft aura, target: {attitude: friendly}, modifiers: {save_bonus: 5}}
  wave: {area: 20 ft sphere, save: {ability: con, dc: 15}, damage: 5, push: 30}
  song: {duration: 1 hour, area: 30 ft aura, target: {needs: hearing}, modifiers: {cheer: 1}}
  one: {duration: 1 hour, area: 30 ft aura, target: {count: 1}, modifiers: {chosen: 1}}
  calm: {until: damaged, area: 30 ft aura, modifiers: {calm: 1}}
  muffle: {duration: 1 round, conditions: deafened}
  sword: {attack: 20, damage: 1d8 slashing}
  flame: {type: maneuver, damage: 10d6 fire}
  trip: {type: maneuver, range: reach, conditions: prone}
tokens:
  - {id: a, at: B2, team: x, hp: 90, training: martial}
  - {id: paladin, at: C2, team: x, hp: 90, has: halo}
  - {id: b, at: B3, team: x, hp: 90}
  - {id: c, at: B5, team: x, hp: 90}
script:
  - use: {feature: song, by: a}
  - use: {feature: one, by: a}
  - {show: c, expect: {stats: {cheer: 1, chosen: null}}}
  - use: {feature: muffle, targets: c}
  - {show: c, expect: {stats: {cheer: null}}}
  - wait: 1 round
  - {show: c, expect: {stats: {cheer: 1}}}

  - use: {feature: calm, by: a}
  - {damage: {token: c, amount: 1}, expect: {stats: {calm: null}}}
  - {show: b, expect: {stats: {calm: 1}}}
  - damage: {token: a, amount: 1}
  - {show: b, expect: {stats: {calm: null}}}

  # Damage that is entered is that of the attack and its maneuver together.
  - {use: {feature: sword, by: a, targets: c, maneuvers: flame, rolls: {damage: 14, attacks: {c: 5}}}, expect: {results: {c: {damage: 14}}}}
  - use: {feature: sword, by: a, targets: c, maneuvers: flame, rolls: {damage: {slashing: 4, fire: 10}, attacks: {c: 5}}}
    expect: {results: {c: {damage: 14}}}
  - {use: {feature: sword, by: a, targets: c, maneuvers: trip}, expect: {refused: out_of_range}}

  # The paladin is thrown clear, but not before both friends have saved in the aura.
  - use: {feature: wave, at: A2, rolls: {saves: {a: 10, paladin: 1, b: 10, c: 20}}}
    expect: {results: {a: {save: {total: 15}}, paladin: {pushed: 30}, b: {save: {total: 15}}}}
