#!/usr/bin/env bash
# docs.sh PROGRAM SOURCE_FOLDER: runs each command in the docs' code blocks and in --help. Where a block shows
# output after `$ areacast ...`, the program must print those lines.
set -uo pipefail
program=$1
source=$2
cd "$(mktemp -d)" && trap 'rm -rf "$PWD"' EXIT
unset DISPLAY WAYLAND_DISPLAY
failures=0
ran=0

fail() {
  echo "FAILED: $1"
  failures=$((failures + 1))
}

# The files that the docs take a reader to have.
furnish() {
  rm -rf -- ./* && cp -r "$source/scenarios" .
  for map in my-map crypt forest; do
    echo '{"format": 0.3, "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 24, "y": 20},
           "pixels_per_grid": 70}, "line_of_sight": [[{"x": 8, "y": 2}, {"x": 8, "y": 12}]], "portals": []}' >$map.dd2vtt
  done
  echo 'features: {Spark: {range: 60, area: 10 ft sphere, save: dex, damage: 2d6}}' >my-spells.yaml
  sed -n '/^```yaml/,/^```/{/^```/!p}' "$source/docs/first-scenario.md" >cellar.yaml
  [[ $1 == *" new "* ]] || cp scenarios/ambush.yaml .
}

# The window has a test of its own, so here its file is only read.
areacast() {
  if [[ ${1:-view} == view ]]; then "$program" check "${2:-ambush.yaml}"; else "$program" "$@"; fi
}

try() {
  furnish "$1"
  output=$(eval "$1" 2>&1) || fail "$1"$'\n'"$output"
  ran=$((ran + 1))
}

for page in "$source/README.md" "$source"/docs/*.md; do
  in_block=false shows_output=false
  while IFS= read -r line; do
    if [[ $line == '```'* ]]; then
      if $in_block; then in_block=false; else in_block=true; fi
      shows_output=false
    elif $in_block && [[ $line =~ ^(\$ )?(areacast|\./run\.sh)(\ .*)?$ ]]; then
      shows_output=false command=areacast${BASH_REMATCH[3]}
      [[ -z ${BASH_REMATCH[1]} ]] || shows_output=true
      try "$command"
    elif $shows_output && [[ $line != *... && $output != *"$line"* ]]; then
      fail "${page##*/}: $command does not print: $line"
    fi
  done < <(sed -e ':join' -e '/\\$/{N;s/\\\n//;bjoin' -e '}' "$page")
done

for command in "" $("$program" --help | sed -n '/^subcommands/I,/^$/s/^  \([a-z]\+\) .*/\1/p'); do
  example=$("$program" $command --help | sed -n '/Example: /,/^$/p' | tr -s '\n ' ' ')
  [[ $example == *"Example: areacast $command"* ]] || fail "'$command --help' has no example"
  try "${example#*Example: }"
done

((ran > 30)) || fail "only $ran commands were found"
((failures == 0))
