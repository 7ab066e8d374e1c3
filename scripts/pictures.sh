#!/usr/bin/env bash
# scripts/pictures.sh [PROGRAM]: draws the docs' pictures again, apart from the screenshots of the window.
set -euo pipefail
program=$(realpath "${1:-$(dirname "${BASH_SOURCE[0]}")/../build/areacast}")
cd "$(dirname "${BASH_SOURCE[0]}")/../docs"

# draw NAME ARGS...
draw() { "$program" "${@:2}" --picture "pictures/$1.png" >/dev/null; }

draw crypt run ../scenarios/crypt.yaml
draw odds simulate ../scenarios/ambush.yaml --runs 100000
draw lab shape ../scenarios/flail.yaml --map ../scenarios/crypt.yaml
draw shapes run ../scenarios/shapes.yaml --whole-map

hall=(--map figures/hall.yaml)
draw sphere area "20 ft sphere" "${hall[@]}" --at F4.se
draw cone area "35 ft cone" "${hall[@]}" --by mage --heading 0
draw line area "40 ft line" "${hall[@]}" --by mage --heading -20
draw cube area "25 ft cube" "${hall[@]}" --by mage --heading 0
draw cylinder area "{area: {shape: cylinder, radius: 15, height: 20, from: top}}" "${hall[@]}" --at G6.se
draw aura area "10 ft aura" "${hall[@]}" --by mage

for rule in centre half touch; do
  draw "coverage-$rule" area "25 ft cone" --size 9x7 --at A2.se --heading 20 --rules "{coverage: $rule}"
done
draw xanathar area "25 ft cone" --size 9x7 --at 5,17.5 --heading 0 --rules xanathar
draw pathfinder area "25 ft cone" --size 9x7 --at B1.se --heading 45 --rules pathfinder
draw hexes area "25 ft cone" --size 9x8 --grid hex --at B4 --heading 0

rooms=(--map figures/rooms.yaml)
draw cover area "20 ft sphere" "${rooms[@]}" --at F4.se
draw spread area "{area: {shape: sphere, radius: 20, spreads: true}}" "${rooms[@]}" --at F4.se
draw origin area "15 ft sphere" "${rooms[@]}" --by mage --at K3

cellar=$(mktemp --suffix=.yaml)
trap 'rm -f "$cellar"' EXIT
sed -n '/^```yaml/,/^```/{/^```/!p}' first-scenario.md >"$cellar"
draw cellar run "$cellar" --step 1
