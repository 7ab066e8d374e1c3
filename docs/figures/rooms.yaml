# The board of the pictures in geometry.md that are about walls.
title: Two rooms
map:
  size: [12, 9]
  walls:
    - {points: [[35, 0], [35, 20]]}
    - {points: [[35, 25], [35, 45]]}
tokens:
  - {id: mage, at: B2, team: party}
  - {id: scout, at: I5, team: foes}
  - {id: guard, at: H6, team: foes}
  - {id: lurker, at: H3, team: foes}
