#!/usr/bin/env bash
# commands.sh PROGRAM SOURCE_FOLDER: uses each command as a person or a script would.
source "$(dirname "${BASH_SOURCE[0]}")/helpers.sh"

cat >good.yaml <<'END'
map: {size: [9, 9], walls: [{id: gate, kind: door, points: [[20, 0], [20, 45]]}]}
tokens: [{id: "<b>&\"=1+1\e[31m", at: B2, hp: 50}, {id: safe, at: F2}, {id: wedged, at: [20, 40]}]
script:
  - {use: {area: 20 ft sphere, at: C2, save: {ability: dex, dc: 30}, damage: 8d6 fire}, expect: {shielded: [safe]}}
END
sed 's/shielded: \[safe\]/targets: [safe]/' good.yaml >wrong.yaml
sed 's/hp: 50/hpp: 50/; s/ability: dex/ability: dxe/' good.yaml >bad.yaml

gives 0 "shielded by the door 'gate'" run good.yaml
gives 0 '\x1B[31m' run good.yaml
gives 0 '{"seed":7,' run good.yaml --json --seed 7
gives 0 '"damage":28' run good.yaml --json --dice average --seed 1
gives 1 "wrong.yaml:4:" run wrong.yaml
gives 2 "bad.yaml:2:" run bad.yaml
gives 2 "cannot read" run missing.yaml
gives 2 "did you mean 'run'" rnu
gives 2 "1 of 1 checks failed" run . --junit report.xml
holds report.xml "<failure "
holds report.xml "<error "
lacks report.xml "<b>"
lacks report.xml $'\e'
gives 2 "is an input" run good.yaml --junit good.yaml

gives 0 "Wrote out.png" run good.yaml --picture out.png
holds out.png PNG
gives 0 "" run good.yaml --picture out.svg --step 1
holds out.svg "<svg"
gives 0 "" run good.yaml --picture out.pdf
holds out.pdf %PDF
gives 2 "only 1" run good.yaml --picture out.png --step 2
mkdir -p suite/deep && cp good.yaml suite && cp wrong.yaml suite/deep && echo 'features: {a: {damage: 1}}' >suite/lib.yaml
gives 1 "deep/wrong.yaml" run suite
gives 2 "window" view good.yaml

gives 2 "did you mean 'hp'" check bad.yaml
gives 2 "did you mean 'dex'" check bad.yaml
gives 0 "wedged stands in the door 'gate'" check good.yaml

gives 0 "52 cells lit" area fireball
gives 0 "52 cells lit" area fireball --cell "1.5 m"
gives 0 '"count":19' area "10 ft sphere" --grid hex --at J10 --json
gives 0 '"count":21' area "30 ft cone" --rules xanathar --at J10.se --heading 45 --json
gives 0 "shielded by" area Fireball --map good.yaml --at 12.5,7.5
gives 1 "Refused" area fireball --map good.yaml --at 20,10
gives 2 "did you mean 'fireball'" area firebal

cat >spell.yaml <<'END'
features:
  spark: {damage: 1}
  burst: {like: fireball, name: "=<b>\e[31m", damage: 4d6 fire}
END
gives 0 "100% of Fireball's damage" shape fireball
gives 0 "48 / 49.2 / 52" shape "20 ft sphere"
gives 0 "50% of Fireball's damage" shape spell.yaml
gives 0 '\x1B[31m' shape spell.yaml burst shatter
gives 0 "\"'=<b> [31m\",feature" shape spell.yaml --csv
gives 0 '"percent":100.0' shape spell.yaml --set damage=8d6 --json
gives 0 "100% of Fireball, level 5's damage" shape fireball --level 5 --reference fireball@5
gives 0 "Shatter, radius 15" shape shatter --vary radius=10..20
gives 0 "in 3 fights, seed 4" shape "{area: 15 ft cone, damage: 3d6}" --map good.yaml --fights 3 --seed 4
gives 0 "Wrote lab.svg" shape spell.yaml burst "30 ft cone" --grid hex --picture lab.svg
lacks lab.svg "<b>"
gives 0 "Wrote lab.pdf" shape lightning_bolt --map good.yaml --fights 2 --picture lab.pdf
gives 2 "has no area" shape spell.yaml spark
gives 2 "defines no feature" shape good.yaml
gives 2 "not a range" shape fireball --vary radius=ten..30

gives 0 "Wrote first.yaml" new first
gives 0 "1 check passed" run first.yaml
gives 2 "there already" new first
gives 2 "--pixels-per-cell" new second --map out.png
gives 0 "Wrote" new second --map out.png --pixels-per-cell 50 --offset 3,4
gives 0 "1 check passed" run second.yaml
echo 'map: {size: [9, 9], floors: [{name: hall}, {name: loft}]}' >house.yaml
gives 2 "--floor:" area fireball --map house.yaml --at B2 --floor cellar
echo 'include: srd
map: {size: [30, 9]}
script: [{use: {feature: wall of ice, at: B2, heading: east}}, {shift: {feature: wall of ice, at: B5}}]' >ice.yaml
gives 0 "stays where it was raised" run ice.yaml
cat >saved.yaml <<'END'
map: {size: [9, 9], walls: [{id: north, points: [A1.nw, I1.ne]}]}
script:
  - add: {id: Imp2, at: C3, hp: 9}
  - {draw: {wall: {points: [A9.nw, B9.nw]}}, expect: {id: wall2}}
  - add: {id: rat, at: D3, hp: 9}
  - add: {id: safe, at: F3, hp: 9}
  - draw: {wall: {points: [E1.ne, E9.se]}}
  - use: {area: 20 ft sphere, damage: 9, at: imp 2}
  - add: {id: late, at: C4, hp: 9}
END
gives 0 "A wall is added: wall2" run saved.yaml
gives 0 '"targets":["Imp2","rat"]' area fireball --map saved.yaml --at C3 --json
for fault in "erase: wall1|has the id 'wall1'" "{erase: north}, {open: North}|has been erased" \
  "{add: {id: imp2, at: A1}}, {show: IMP2}|could be 'Imp2' or 'imp2'"; do
  echo "{map: {size: [9, 9], walls: [{id: north, points: [A1, B1]}]}, tokens: [{id: Imp2, at: C3}],
    script: [${fault%|*}]}" >fault.yaml
  gives 2 "${fault#*|}" run fault.yaml
done
gives 0 "cone_of_cold" list cone cold
gives 0 "feat points" sheet "$examples/duel.yaml" brann
gives 0 "Wrote areacast-demo.png" demo

mkdir party
echo 'features: {zap: {damage: 3}}' >party/spells.yaml
printf 'include: spells.yaml\nrules: {cover: false}\ntokens: [{id: a, at: A1, hp: 9}]\n' >party/party.yaml
printf 'include: [party/party.yaml]\nmap: {size: [5, 5]}\nfeatures: {zap: {like: zap, range: 5}}\n' >own.yaml
printf 'script: [{use: {feature: zap, by: a, targets: a}, expect: {results: {a: {hp: 6}}}}]\n' >>own.yaml
gives 0 "1 check passed" run own.yaml
echo 'include: party.yaml' >party/spells.yaml
gives 2 "including itself" run own.yaml

exit $((failures > 0))
