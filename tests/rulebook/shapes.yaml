title: The six shapes, their origins, and straight lines
map:
  size: [40, 20]
  walls:
    - {points: [[150, 0], [150, 50]]}
tokens:
  - {id: mage, at: F6}
  - {id: scout, at: AA5}
  - {id: lurker, at: AE9}
script:
  - {preview: {area: 10 ft sphere, at: F6.se}, expect: {count: 12, targets: [mage]}}
  - {preview: {area: 10 ft cone, by: mage, heading: east}, expect: {cells: [G6, H6], targets: []}}
  - {preview: {area: 10 ft cone, by: mage, heading: east, include_origin: true}, expect: {cells: [F6, G6, H6], targets: [mage]}}
  - {preview: {area: 10 ft cube, at: F6.se, heading: south}, expect: {cells: [F7, G7, F8, G8]}}
  - {preview: {area: line 15 x 5, by: mage, heading: north}, expect: {cells: [F5, F4, F3]}}
  - {preview: {area: cylinder 5 x 10, at: F6, layer: 1}, expect: {cells: [F5, E6, F6, G6, F7], origin: [27.5, 27.5, 0]}}
  - {preview: {area: cylinder 5 x 10, at: F6, layer: 2}, expect: {count: 0}}
  - {preview: {area: 5 ft emanation, by: mage}, expect: {count: 8, misses: [F6]}}
  # An unseen point behind a wall brings the origin to the near side.
  - {preview: {area: 5 ft sphere, by: scout, at: AH5}, expect: {origin: [150, 22.5, 2.5], origin_moved: true, cells: [AD5]}}
  # Straight lines stop at the wall, and an area that spreads goes round its end.
  - {preview: {area: 20 ft sphere, at: AD9}, expect: {shielded: [lurker], shielded_by: {lurker: wall1}}}
  - {preview: {area: {shape: sphere, radius: 20, spreads: true}, at: AD9}, expect: {targets: [lurker], covers: [AE9], misses: [AE6]}}
