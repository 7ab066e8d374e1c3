title: Shapes as data
map:
  size: [60, 30]
  walls:
    - {id: screen, points: [[250, 0], [250, 150]]}
tokens:
  - {id: mage, at: F6}
  - {id: bat, at: K10, elevation: 10}
  - {id: toad, at: K11}
  - {id: scout, at: AW20}
  - {id: lurker, at: AZ20}
features:
  crescent:
    area: {shape: difference, of: [10 ft sphere, {shape: sphere, radius: 10, offset: {back: 5}}]}
  fork:
    area:
      shape: pattern
      cells: |
        ..X
        @X.
        ...
  twins: {area: {shape: sphere, radius: 10, count: 2}}
script:
  # A right angle has the diagonals for its sides.
  - preview: {area: {shape: cone, length: 10, angle: 90}, at: F6, heading: east}
    expect: {cells: [G5, G6, G7, H4, H5, H6, H7, H8]}
  - preview: {area: {shape: cone, length: 10, angle: 90 degrees, end: round}, at: F6, heading: east}
    expect: {cells: [G5, G6, G7, H6]}
  - preview: {area: {shape: cone, length: 7.5, angle: 180}, by: mage, at: F6, heading: south, range: self}
    expect: {cells: [E6, G6, E7, F7, G7], targets: []}
  - {preview: {area: {shape: cone, length: 7.5, angle: 300}, at: P6, heading: east}, expect: {count: 8, misses: [O6]}}
  # A square is flat, and it drops to the ground.
  - {preview: {area: 10 ft square, at: [55, 50, 30]}, expect: {cells: [K10, L10, K11, L11], targets: [toad]}}
  - {preview: {area: 10 ft square, at: [55, 50, 12.5], floating: true}, expect: {targets: [bat]}}
  - {preview: {area: square 10 x 1, at: [55, 50]}, expect: {targets: [toad]}}
  - {preview: {area: box 15 x 5 x 15, at: K10, heading: south}, expect: {cells: [K9, K10, K11], targets: [bat, toad]}}
  - {preview: {area: 10 ft hemisphere, at: P6.se}, expect: {count: 12}}
  - {preview: {area: 10 ft hemisphere, at: P6.se, layer: 1}, expect: {count: 4}}
  - {preview: {area: ring 10 x 5, at: P6.se}, expect: {count: 8, misses: [P6, Q7]}}
  - preview: {area: {shape: polygon, points: [[0, 0], [16, 0], [0, 16]]}, at: P6.nw, heading: east}
    expect: {cells: [P6, Q6, R6, P7, Q7, P8]}
  # Parts turn as one, and the origin may be outside them all.
  - {preview: {feature: crescent, at: P6, heading: east}, expect: {cells: [P4, Q5, R6, Q7, P8], origin: [77.5, 27.5, 2.5]}}
  - {preview: {feature: crescent, at: P6, heading: north}, expect: {cells: [N6, O5, P4, Q5, R6]}}
  - {preview: {feature: fork, by: mage, heading: east}, expect: {cells: [G6, H5], targets: []}}
  - {preview: {feature: fork, by: mage, heading: south}, expect: {cells: [F7, G8]}}
  - preview: {area: {shape: union, of: [10 ft line, {shape: line, length: 10, turn: -90}]}, at: P6, heading: east}
    expect: {cells: [Q6, R6, P5, P4]}
  - preview: {area: {shape: intersection, of: [10 ft sphere, 15 ft square]}, at: P6}
    expect: {count: 9}
  # A wall that is thinner than a cell takes each cell that it touches.
  - {preview: {area: wall 60 x 1, path: [P6, R6, R8]}, expect: {cells: [P6, Q6, R6, R7, R8]}}
  - {preview: {area: wall 60 x 0.01, path: [P6.se, R6.se]}, expect: {cells: [Q6, R6, Q7, R7]}}
  - {preview: {area: wall 60 x 5, path: [P6.se, R6.se]}, expect: {cells: [Q6, R6]}}
  - {preview: {area: {shape: wall, length: 5, width: 10, side: right}, path: [P6, Q6]}, expect: {cells: [P7, Q7, P8, Q8]}}
  - {preview: {area: {shape: wall, length: 5, width: 10, side: left}, path: [P6, Q6]}, expect: {cells: [P5, Q5, P4, Q4]}}
  - {preview: {area: wall 60 x 5, path: [P6, R6, R7]}, expect: {cells: [P6, Q6, R6, R7]}}
  - {preview: {area: wall 15 x 5, at: P6, heading: east}, expect: {cells: [P6, Q6, R6]}}
  - {preview: {area: wall 60 x 1, by: scout, path: [AZ20, AZ25]}, expect: {refused: no_clear_path}}
  - {preview: {area: wall 10 x 1, path: [P6, T6]}, expect: {refused: too_long}}
  # It goes round the end of a wall of the map, but never through one.
  - {preview: {area: wall 60 x 1, path: [AV20, BB20]}, expect: {cells: [AV20, AW20, AX20], targets: [scout], shielded: [lurker]}}
  - {preview: {area: wall 200 x 1, path: [AX29, [247.5, 152.5], [257.5, 152.5], AZ20]}, expect: {targets: [lurker]}}
  # Each origin reaches only what its own shape covers.
  - {preview: {feature: twins, at: [AX20, BE20]}, expect: {targets: [scout], shielded: [lurker], covers: [BC20], misses: [AY20]}}
  - {preview: {feature: twins, at: [AX20, [262.5, 97.5]]}, expect: {targets: [scout, lurker]}}
