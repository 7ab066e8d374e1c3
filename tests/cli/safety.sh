#!/usr/bin/env bash
# No output harms a file, and users' text stays text.
source "$(dirname "${BASH_SOURCE[0]}")/helpers.sh"

same() { cmp -s "$1" "$2" || fail "$1 has changed"; }

# A write that fails, or is cut off, leaves the old file whole.
disk_full() (trap '' XFSZ; ulimit -f 0; exec "$@")
killed_in_write() (ulimit -c 0 -f 0; exec "$@")
without_privilege() { if ((EUID == 0)); then setpriv --bounding-set=-dac_override "$@"; else "$@"; fi; }
killed=$((128 + $(kill -l XFSZ)))

cat >plain.yaml <<'END'
map: {size: [9, 9]}
tokens: [{id: a, at: B2, hp: 50}]
script: [use: {area: 20 ft sphere, at: C2, damage: 8d6}]
END
echo '<the old file/>' >old
mkdir out
for output in "run --picture a.png" "run --picture a.svg" "run --picture a.pdf" "run --junit a.xml" \
  "simulate --picture odds.png"; do
  read -r command option name <<<"$output"
  cp old "out/$name"
  within=disk_full gives 2 "cannot write out/$name: File too large" "$command" plain.yaml "$option" "out/$name"
  [[ $(ls out) == "$name" ]] || fail "a failed write leaves $(ls out)"
  chmod a-w out
  within=without_privilege gives 2 "cannot write out/$name: Permission denied" "$command" plain.yaml "$option" "out/$name"
  chmod u+w out
  within=killed_in_write gives $killed "" "$command" plain.yaml "$option" "out/$name" 2>/dev/null
  same "out/$name" old
  gives 0 "" "$command" plain.yaml "$option" "out/$name"
  lacks "out/$name" "the old file"
  rm out/*
done
within=disk_full gives 2 "cannot write" new out/first
within=killed_in_write gives $killed "" new out/first 2>/dev/null
[[ ! -e out/first.yaml ]] || fail "'new' leaves part of a file"

# No output goes over an input, by its own name or through a link.
mkdir inputs && cd inputs || exit 1
gives 0 "Wrote" run ../plain.yaml --picture art.png
for name in cave loft scene; do cp art.png $name.png; done
echo '<svg/>' >plan.svg
echo '{"width": 500, "height": 500, "grid": 50, "img": "maps/scene.png"}' >foundry.json
echo '{"resolution": {"map_size": {"x": 9, "y": 9}}}' >cave.dd2vtt
echo 'tokens: [{id: a, at: A1, hp: 5}]' >party.yaml
cat >house.yaml <<'END'
include: [party.yaml]
map:
  cell: 5
  floors: [cave.dd2vtt, foundry.json, {file: art.png, size: 9x9}, {size: 9x9, image: loft.png}, {file: plan.svg, size: 9x9}]
END
cp -r . ../before
ln house.yaml ../hard.png
gives 2 "is an input" run house.yaml --picture ../hard.png
for input in *; do
  ln -sf "inputs/$input" ../link.png
  gives 2 "is an input" run house.yaml --picture ../link.png
  gives 2 "is an input" simulate house.yaml --picture ../link.png
  gives 2 "is an input" area fireball --map house.yaml --at B2 --picture ../link.png
  gives 2 "is an input" run house.yaml --junit "$input"
done
gives 2 "is an input" area fireball --map art.png --size 9x9 --at B2 --picture ../inputs/art.png
gives 2 "is an input" aim fireball --map house.yaml --picture cave.png
gives 2 "is an input" shape fireball --map house.yaml --picture loft.png
gives 2 "there already" new house --map cave.dd2vtt
printf 'include: [inputs/party.yaml]\nmap: {size: none}\n' >../broken.yaml
gives 2 "not written over" run ../broken.yaml --junit party.yaml
for input in *; do same "$input" "../before/$input"; done
cd ..

# Markup, a formula and control characters, of seven bits and of eight, in every name that a user gives.
name='<b>&\"=1+1\e[31m\u009b2J\x7f\uFFFF\n{0}%s'
cat >odd.yaml <<END
title: "$name"
map: {size: [9, 9], walls: [{id: "$name", kind: door, points: [[20, 0], [20, 45]]}]}
features: {"$name": {area: 20 ft sphere, damage: {"$name": 8d6}, conditions: ["$name"], note: "$name"}}
tokens: [{id: "$name", team: "$name", at: B2, hp: 50, has: ["$name"]}, {id: far, at: F2, hp: 9}]
script:
  - {say: "$name", use: {feature: "$name", by: "$name", at: C2}, expect: {targets: [far]}}
  - {show: "$name"}
END
printf 'map: {size: [9, 9]}\n"%s": 1\n' "$name" >odd-key.yaml
raw=$'<b>&"=1+1\e[31m\xC2\x9B2J'

is_tame() { for control in $'\e' $'\xC2\x9B' $'\x7F'; do lacks "$1" "$control"; done; }
prints() {
  gives "$@"
  is_tame "$scratch/output"
}
prints 1 '<b>&"=1+1\x1B[31m\x9B2J' run odd.yaml
prints 1 '"<b>&\"=1+1\u001b[31m\u009b2J\u007f' run odd.yaml --json
prints 0 '<b>&"=1+1\x1B' simulate odd.yaml --runs 10
prints 0 '"<b>&\"=1+1\u001b' simulate odd.yaml --runs 10 --json
prints 0 '<b>&"=1+1\x1B' aim fireball --map odd.yaml
prints 0 '<b>&"=1+1\x1B' area fireball --map odd.yaml --at C2
prints 0 '<b>&"=1+1\x1B' sheet odd.yaml "$raw"$'\x7F\xEF\xBF\xBF\n{0}%s'
prints 2 '<b>&"=1+1\x1B' check odd-key.yaml
prints 2 '<b>&"=1+1\x1B' run "$raw.yaml"
prints 2 '<b>&"=1+1\x1B' area "$raw"
prints 2 '<b>&"=1+1\x1B' run odd.yaml --dice "$raw"

gives 2 "" run odd.yaml odd-key.yaml --junit odd.xml
holds odd.xml '&#60;b&#62;&#38;&#34;=1+1'
lacks odd.xml '<b>'
lacks odd.xml $'\e'
is_tame odd.xml
lacks odd.xml $'\xEF\xBF\xBF'
for picture in odd.svg odd.pdf; do
  prints 1 "Wrote" run odd.yaml --picture $picture
  lacks $picture '<b>&'
done
is_tame odd.svg

cp inputs/cave.dd2vtt "$raw.dd2vtt"
prints 0 "Wrote" new "$raw" --map "$raw.dd2vtt"
is_tame "$raw.yaml"
prints 0 '"title":"<b>&\"=1+1\u001b[31m\u009b2J"' run "$raw.yaml" --json

# Options take no number that makes no sense.
for number in nan inf -7 1e308 99999999999999999999; do
  for option in --step --seed --run; do gives 2 "$option" run plain.yaml --picture a.png "$option=$number"; done
  for option in --runs --seed --threads; do gives 2 "$option" simulate plain.yaml "$option=$number"; done
  for option in --level --layer --cell; do gives 2 "$option" area fireball "$option=$number"; done
  gives 2 "no level to choose" area fireball "--floor=$number"
  gives 2 "--size" area fireball "--size=${number}x9"
  gives 2 "--runners-up" aim fireball --map plain.yaml "--runners-up=$number"
  gives 2 "--pixels-per-cell" area fireball --map inputs/art.png --at A1 "--pixels-per-cell=$number"
  for option in --fights --seed --caster-level; do gives 2 "$option" shape fireball --map plain.yaml "$option=$number"; done
  gives 2 "--" shape fireball --set "radius=$number"
  gives 2 "--at" area fireball "--at=5,5,$number"
  [[ $number != -7 ]] || continue
  for option in --dc --heading; do gives 2 "$option" area fireball "$option=$number"; done
  for option in --save-bonus --save-bonuses; do gives 2 "$option" shape fireball "$option=$number"; done
  gives 2 "--toward" area cone_of_cold "--toward=5,$number"
  gives 2 "--offset" area fireball --map inputs/art.png --at A1 --pixels-per-cell 50 "--offset=5,$number"
done

to_full_disk() { "$@" >/dev/full; }
within=to_full_disk gives 2 "No space left" run plain.yaml --json

exit $((failures > 0))
