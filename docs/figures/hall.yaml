# The board of the pictures in geometry.md. scripts/pictures.sh draws them.
title: Past a pillar and a low wall
map:
  size: [12, 9]
  walls:
    - {points: [[40, 25], [40, 40]], top: 5}
  solids:
    - {points: [[36, 11], [39, 11], [39, 14], [36, 14]]}
tokens:
  - {id: mage, at: C5, team: party}
