#!/usr/bin/env bash
# Each limit of docs/limits.md, from just inside and just past, in 1 GB of memory.
# With AREACAST_TIMES=1 it prints the CPU seconds that each run takes.
source "$(dirname "${BASH_SOURCE[0]}")/helpers.sh"

capped() (
  ulimit -v 1000000 -t 120
  exec "$@"
)
within=capped
timed() {
  TIMEFORMAT="%U + %S s: $label"
  if [[ -n ${AREACAST_TIMES-} ]]; then time gives "$@"; else gives "$@"; fi
}

# past WRITER MOST TEXT: `WRITER N` prints a scenario, which with one more than MOST is refused with TEXT, at a line.
past() {
  "$1" $(($2 + 1)) >test.yaml
  label="$1 past the limit" timed 2 "$3" run test.yaml --quiet
  grep -aqE '^[a-z0-9]+\.yaml:[0-9]+:[0-9]+: ' output || fail "the refusal has no line"
}

# limit WRITER MOST TEXT [OPTIONS...]: the same, and with MOST it runs.
limit() {
  "$1" "$2" >test.yaml
  label="$1 at the limit" timed 0 "ok" run test.yaml --quiet "${@:4}"
  past "$@"
}

# each N FORMAT: the format N times, given the count so far as each of its numbers.
each() { awk -v n="$1" -v format="$2" 'BEGIN { for (i = 0; i < n; ++i) printf format, i, i }'; }
spaces() { head -c "$1" /dev/zero | tr '\0' ' '; }
field='map: {size: [9, 9]}'
one_token="$field"$'\ntokens: [{id: a, at: A1, hp: 9}]'

# Scenario files.
{ echo "$field" && spaces $((8 * 1024 * 1024 - 20)); } >test.yaml
label="8 MB" timed 0 "ok" run test.yaml --quiet
echo >>test.yaml
label="past 8 MB" timed 2 "test.yaml: this file is larger than the limit of 8 MB" run test.yaml

values() { echo "$field" && echo "description: [$(each $(($1 - 9)) '1,')]"; }
limit values 1000000 "limit of 1000000 values"
aliases() { echo "$field" && echo "description: [&a [$(each 999 '1,')], $(each $(($1 - 1)) '*a,')]"; }
limit aliases 999 "limit of 1000000 values"
long_aliases() { echo "$field" && echo "description: [&a '$(spaces 1600000)', $(each $(($1 - 1)) '*a,')]"; }
limit long_aliases 9 "limit of 1000000 values"
nesting() { echo "$field" && echo "description: $(each $(($1 - 1)) '[')$(each $(($1 - 1)) ']')"; }
limit nesting 64 "nested over 64 deep"
alias_nesting() { echo "$field" && echo "description: [&a [[]], $(each $(($1 - 4)) '[') *a $(each $(($1 - 4)) ']')]"; }
limit alias_nesting 64 "nested over 64 deep"
for filler in '[' '{' ',' ':'; do
  { printf 'description: [[' && spaces 8000000 | tr ' ' "$filler"; } >test.yaml
  label="8 MB of $filler" timed 2 "test.yaml:1:" run test.yaml
done

echo 'rules: dnd5e' >small.yaml
includes() { echo "$field" && echo "include: [$(each "$1" 'small.yaml,')]"; }
limit includes 200 "limit of 200 included"
libraries() { echo "$field" && echo "include: [$(each "$1" 'feats,')]"; }
limit libraries 200 "limit of 200 included"
{ echo 'rules: dnd5e' && spaces $((1024 * 1024 - 13)); } >large.yaml
included_bytes() { echo "$field" && echo "include: [$(each "$1" 'large.yaml,')]"; }
limit included_bytes 8 "limit of 8 MB of included"
echo "description: [&a [$(each 999 '1,')], $(each 400 '*a,')]" >heavy.yaml
included_values() { echo "$field" && echo "include: [$(each "$1" 'heavy.yaml,')]"; }
limit included_values 2 "values in included files"
printf '%s\ninclude: [again.yaml]\n' "$field" >test.yaml
ln -s test.yaml again.yaml
gives 2 "test.yaml:2:11: 'again.yaml' ends up including itself" run test.yaml

# Tokens and features.
listed_tokens() {
  echo $'map: {size: [10, 4000]}\ntokens:'
  each "$1" '- {id: t%d, at: [5, %d.5]}\n'
}
past listed_tokens 20000 "limit of 20000 tokens"
counted_tokens() { echo $'map: {size: [200, 200]}\ntokens: [{id: t, at: A1, count: '"$1}]"; }
limit counted_tokens 20000 "to 20000"
sketched_tokens() {
  echo $'map:\n  sketch: |'
  spaces "$1" | tr ' ' g | fold -w 200 | sed 's/^/    /'
}
past sketched_tokens 20000 "limit of 20000 tokens"
name() { echo "$field" && echo "tokens: [{id: $(each "$1" x), at: A1}]"; }
limit name 500 "limit is 500"
stats() { echo "$field" && echo "tokens: [{id: a, at: A1, stats: {$(each "$1" 's%d: 1,')}}]"; }
limit stats 1000 "limit is 1000"
tags() { echo "$field" && echo "features: {f: {tags: [$(each "$1" 't%d,')]}}"; }
limit tags 1000 "limit is 1000"
likes() {
  echo "$field" && echo 'features:' && echo '  f0: {}'
  for ((i = 1; i <= $1; ++i)); do echo "  f$i: f$((i - 1))"; done
}
limit likes 32 "chain of 'like'"
tiers() { echo "$field" && echo "features: {f: {tiers: $1}}"; }
limit tiers 20 "to 20"
level() { echo "$one_token" && echo "script: [preview: {feature: {level: 1, damage: 1d6, upcast: 1d6}, targets: a, level: $1}]"; }
limit level 100 "to 100"
hit_points() { echo "$field" && echo "tokens: [{id: a, at: A1, hp: $1}]"; }
limit hit_points 1000000000 "to 1000000000"
area() { echo $'map: {size: [200, 200]}\nscript: [preview: {area: {shape: sphere, radius: '"$1}, at: A1}]"; }
limit area 10000 "for an area"
upcast_area() {
  echo $'map: {size: [200, 200]}\nfeatures: {f: {level: 1, area: 5000 ft sphere, upcast: {size: 5000}}}'
  echo "script: [preview: {feature: f, at: A1, level: $1}]"
}
limit upcast_area 2 "for an area"
shaped() { echo "$one_token" && echo "script: [preview: {feature: {$1}, at: C3, heading: 30}]"; }
parts() { shaped "area: {shape: union, of: [$(each "$1" '{shape: square, size: 10, turn: %d},')]}"; }
limit parts 200 "at most 200 parts"
points() { shaped "area: {shape: polygon, points: [$(each $(($1 - 1)) '[%d, 0],') [0, 45]]}"; }
limit points 200 "to 200 different points"
zones() { shaped "area: 10 ft sphere, zones: {$(each "$1" 'z%d: {damage: 1},')}"; }
limit zones 15 "at most 15 zones"
origins() { shaped "area: {shape: sphere, radius: 10, count: $1}"; }
limit origins 100 "to 100"
pattern() { shaped "area: {shape: pattern, cells: [$(each "$1" "$(each "$1" X),")]}"; }
limit pattern 64 "at most 64 cells each way"
aimed_area() { echo "$one_token" && echo "script: [aim: {area: $1 ft sphere}]"; }
limit aimed_area 500 "up to 500 ft"
dice() { echo "$one_token" && echo "script: [preview: {damage: ${1}d6, targets: a}]"; }
limit dice 1000 "1000 dice"
sides() { echo "$one_token" && echo "script: [preview: {damage: 1d$1, targets: a}]"; }
limit sides 1000 "1000 sides"
upcast_dice() {
  echo "$one_token"
  echo "script: [preview: {feature: {level: 1, damage: 100d100, upcast: 100d100}, targets: a, level: $1}]"
}
limit upcast_dice 3 "too many outcomes"

# Scripts.
repeats() { echo "$one_token" && echo "script: [{repeat: $1, steps: [wait: 1 round]}]"; }
limit repeats 100000 "at most 100000 steps"
script_values() { echo "$one_token" && echo "script: [{repeat: $1, steps: [{show: a, say: '$(spaces 15920)'}]}]"; }
limit script_values 5000 "values in a script"
years() { echo "$one_token" && echo "script: [wait: $1 years]"; }
limit years 10000 "10,000 years"
{ echo "$field" && echo 'script:' && each 5000 '- open: d%d\n'; } >test.yaml
label="5000 errors" timed 2 "test.yaml:103:9: checking stops here, after 100 errors" check test.yaml

# Maps.
cells() { echo "map: {size: [$1, $1]}" && echo 'script: [preview: {area: 20 ft sphere, at: C3}]'; }
limit cells 10000 "to 10000" --picture out.svg
coordinate() { echo "map: {size: [9, 9], walls: [[[-$1, 0], [$1, 45]]]}"; }
limit coordinate 100000 "beyond the limit"
segments() {
  echo "{\"resolution\": {\"map_size\": {\"x\": 500, \"y\": 500}}, \"line_of_sight\": [" >walls.uvtt
  awk -v n="$1" 'BEGIN { for (i = 0; i < n; ++i) printf "[{\"x\":%d,\"y\":%d},{\"x\":%d.5,\"y\":%d}],", i % 500, i / 500, i % 500, i / 500 }' >>walls.uvtt
  echo 'null]}' >>walls.uvtt
  echo 'map: walls.uvtt'
}
limit segments 200000 "limit of 200000 wall segments"
wall_length() { echo "map: {size: [9, 9], walls: [$(each "$1" '[[0, %d], [100000, %d]],')]}"; }
limit wall_length 250 "cells long together"
floors() { echo "map: {size: [9, 9], floors: [$(each "$1" '{name: f%d},')]}"; }
limit floors 100 "at most 100 floors"
corners() { echo "map: {size: [9, 9], floors: [{name: a}, {outline: [$(each $(($1 - 1)) '[%d, 0],') [0, 45]]}]}"; }
limit corners 5000 "limit of 5000 corners"
crossings() {
  local down across
  down=$(each "$1" '[[%d, 0], [%d.5, 60], [0, 0]],' | sed -E 's/\[([0-9]+), 0\](, [^]]*\]), \[0, 0\]/[\1, 0]\2, [\1, 60]/g')
  across=$(each 50 '[[-1, %d.3], [60, %d.6], [60, 0]],' | sed -E 's/\[60, ([0-9]+).6\], \[60, 0\]/[60, \1.6], [60, \1.3]/g')
  echo "map: {size: [20, 20], floors: [{name: a}, {holes: [$down$across]}]}"
}
limit crossings 50 "cross more than"
sketch() {
  echo $'map:\n  sketch: |'
  each "$1" "    $(each 100 '#.')\\n"
}
limit sketch 200 "at most 40000 cells"
surfaces() {
  echo "{\"width\": 500, \"height\": 500, \"grid\": 50, \"regions\": [{\"elevation\": {\"bottom\": 10}," >scene.json
  echo "\"behaviors\": [$(each "$1" '{"type": "defineSurface"},') null]}]}" >>scene.json
  echo 'map: scene.json'
}
limit surfaces 1000 "limit of 1000 surfaces"

empty_map='{"resolution": {"map_size": {"x": 9, "y": 9}}'
json_values() {
  { echo "$empty_map, \"lights\": [" && each $(($1 - 6)) '"",' && echo '0]}'; } >values.uvtt
  echo 'map: values.uvtt'
}
limit json_values 6000000 "limit of 6000000 values"
map_bytes() {
  { printf '%s}' "$empty_map" && spaces $(($1 - ${#empty_map} - 1)); } >large.uvtt
  echo 'map: large.uvtt'
}
limit map_bytes $((128 * 1024 * 1024)) "limit of 128 MB"
truncate --size 64M large.uvtt
building_bytes() { echo "map: {floors: [$(each "$1" 'large.uvtt,')]}"; }
past building_bytes 8 "limit of 512 MB"

# An image's size is in its header, so this one needs no pixels.
printf '\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x40\1\0\0\x40\0\x08\0\0\0\0\0\0\0\0\0\0\0\0IDAT' >huge.png
echo 'map: {file: huge.png, size: 9x9}' >test.yaml
label="too many pixels" timed 0 "at 16385 x 16384 pixels it is over the limit" run test.yaml --picture out.svg

exit $((failures > 0))
