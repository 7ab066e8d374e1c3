# A fight with open dice, for `areacast aim` and `areacast simulate`.
title: Ambush at the ford
seed: 7
include: [srd]
map:
  size: [24, 14]
  solids:
    - {id: boulder, points: [[55, 15], [65, 15], [65, 25], [55, 25]], top: 10}
features:
  sword: {range: reach, attack: {against: ac, bonus: 7}, damage: 2d6 + 4 slashing}
  axe: {range: reach, attack: {against: ac, bonus: 6}, damage: 2d8 + 4 slashing}
  bow: {range: 150, attack: {against: ac, bonus: 4}, damage: 1d8 + 2 piercing}
tokens:
  - {id: mage, at: C8, team: party, hp: 27, stats: {ac: 13, spell_dc: 15}}
  - {id: knight, at: K8, team: party, hp: 44, stats: {ac: 18}}
  - {id: ogre, at: L8, size: large, team: raiders, hp: 59, stats: {ac: 11}, saves: {dex: -1}}
  - {id: scout, at: P5, team: raiders, hp: 22, stats: {ac: 13}, saves: {dex: 2}}
  - {id: archer, at: R10, team: raiders, hp: 22, stats: {ac: 13}, saves: {dex: 2}}
  - {id: sniper, at: W3, team: raiders, hp: 22, stats: {ac: 13}, saves: {dex: 2}}
script:
  - use: {feature: fireball, by: mage, at: best}
    expect: {targets: [ogre, scout, archer]}
  - repeat: 3
    steps:
      - use: {feature: axe, by: ogre, targets: nearest}
      - use: {feature: bow, by: scout, targets: weakest}
      - use: {feature: bow, by: archer, targets: weakest}
      - use: {feature: bow, by: sniper, targets: weakest}
      - use: {feature: sword, by: knight, targets: nearest}
      - wait: 1 round
