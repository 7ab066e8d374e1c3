title: A fight on two floors
map:
  floors:
    - {name: Cellar, size: [12, 12], height: 15}
    - {name: Hall, size: [12, 12], holes: ["H5:I6"]}
  level: Hall
tokens:
  - {id: host, at: D5}
  - {id: rat, at: D5, floor: Cellar}
  - {id: bat, at: H5, floor: 1, elevation: 10}
script:
  - {show: host, expect: {elevation: 15}}
  - {preview: {area: 20 ft sphere, at: F5}, expect: {origin: [27.5, 22.5, 17.5], targets: [host, bat], shielded: [rat]}}
  - {preview: {area: 20 ft sphere, by: rat, at: F5}, expect: {origin: [27.5, 22.5, 2.5], targets: [rat, bat], shielded: [host]}}
  - {place: {token: rat, floor: Hall, at: E5}, expect: {elevation: 15}}
