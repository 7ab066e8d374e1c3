include: [srd]
map:
  size: [20, 20]
  walls:
    - {points: [K1.ne, K20.se]}
tokens:
  - {id: mage, at: A10, stats: {spell_dc: 15}}
  - {id: ogre, like: ogre, at: H10}
  - {id: zombie, like: zombie, at: L10}
script:
  - use: {feature: fireball, by: mage, at: J10.se}
