# A new spell, as docs/designing.md balances it. Try: areacast shape scenarios/flail.yaml
title: Comet Flail
seed: 3
include: [srd]

map: {size: [16, 9]}

features:
  Comet Flail:
    type: spell
    level: 3
    range: self
    area:
      shape: union
      of:
        - {shape: line, length: 30 ft}
        - {shape: sphere, radius: 15 ft, offset: {forward: 35 ft}}
    save: {ability: dex, success: half}
    damage: 4d6 cold
    zones:
      head: {area: {shape: sphere, radius: 15 ft, offset: {forward: 35 ft}}, damage: 9d6 cold}

tokens:
  - {id: mage, hp: 30, at: B5, team: party, features: [Comet Flail]}
  - {id: guard, hp: 30, at: E4, team: party}
  - {id: ogre, like: ogre, at: D5, team: monsters}
  - {id: archer, hp: 30, at: J4, team: monsters}
  - {id: priest, hp: 30, at: K6, team: monsters}

script:
  - preview: {feature: Comet Flail, by: mage, heading: east, dc: 15}
    expect: {targets: [ogre, archer, priest], results: {ogre: {zone: null}, archer: {zone: head}}}
