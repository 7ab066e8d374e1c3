# Twelve shapes that are written as data. Each lingers, so that the last picture has them all:
#   areacast run scenarios/shapes.yaml --picture shapes.png --whole-map
title: Shapes as data
map: {size: [44, 30]}
features:
  Wide cone: {lingers: true, area: {shape: cone, length: 20, angle: 90}}
  Round cone: {lingers: true, area: {shape: cone, length: 25, angle: 120, end: round}}
  Box: {lingers: true, area: box 35 x 15}
  Ring: {lingers: true, area: ring 20 x 8}
  Thin ring: {lingers: true, area: ring 18 x 1}
  Wall: {lingers: true, area: wall 90 x 1 x 10}
  Polygon:
    lingers: true
    area: {shape: polygon, points: [[-20, -20], [22, 0], [-20, 20], [-8, 0]]}
  Pattern:
    lingers: true
    area:
      shape: pattern
      cells: |
        X..X..X
        .X.X.X.
        ..XXX..
        XXXOXXX
        ..XXX..
        .X.X.X.
        X..X..X
  Crescent:
    lingers: true
    area: {shape: difference, of: [20 ft sphere, {shape: sphere, radius: 18, offset: {back: 10}}]}
  Trident:
    lingers: true
    area:
      shape: union
      of: [35 ft line, {shape: line, length: 35, turn: 30}, {shape: line, length: 35, turn: -30}]
  Lens:
    lingers: true
    area:
      shape: intersection
      of: [{shape: sphere, radius: 25, offset: {left: 14}}, {shape: sphere, radius: 25, offset: {right: 14}}]
  Star with a core:
    area: 20 ft sphere
    damage: 3d6 radiant
    zones:
      core: {area: {radius: 10}, damage: 8d6 radiant}
script:
  - use: {feature: Wide cone, at: D6, heading: east}
  - use: {feature: Round cone, at: O6, heading: east}
  - use: {feature: Box, at: AB6, heading: -30}
  - use: {feature: Ring, at: AL5.se}
  - use: {feature: Thin ring, at: F16}
  - use: {feature: Wall, path: [N19, N13, T13, T17]}
  - use: {feature: Polygon, at: AB16}
  - use: {feature: Pattern, at: AM16}
  - use: {feature: Crescent, at: E25.se}
  - use: {feature: Trident, at: N25, heading: east}
  - use: {feature: Lens, at: AB26}
  - use: {feature: Star with a core, at: AL25.se}
    expect: {count: 52}
