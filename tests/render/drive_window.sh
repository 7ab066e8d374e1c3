#!/usr/bin/env bash
# drive_window.sh AREACAST: works the real window with xdotool, on the display that it is given. It opens a
# map, adds tokens, casts, undoes, is killed, recovers its work and saves; `run` then replays the file.
set -euo pipefail
areacast=$1
folder=$(mktemp -d)
pid=
trap '[[ -z $pid ]] || kill "$pid" 2>/dev/null; rm -rf "$folder"' EXIT
cd "$folder"
export XDG_STATE_HOME=$folder/state AREACAST_SCALE=1

fail() {
  echo "FAILED: $*" >&2
  cat state/areacast/*.draft cave.yaml >&2 || true
  exit 1
}

# await WHAT COMMAND...
await() {
  for _ in {1..300}; do
    "${@:2}" 2>/dev/null && return
    sleep 0.1
  done
  fail "$1"
}

start() {
  "$areacast" view cave.dd2vtt &
  pid=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --name ' - areacast$') || fail "no window opens"
  xdotool windowfocus --sync "$window"
}

click() { xdotool mousemove --window "$window" "$1" "$2" click 1; }
kept() { [[ $(cat state/areacast/*.draft | grep -c -- "$1") == "$2" ]]; }
gone() { ! kill -0 "$pid"; }

# Two rooms of 10 by 16 cells. The wall between them is near x = 768 in the window.
cat >cave.dd2vtt <<'MAP'
{"format": 0.3, "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 20, "y": 16}, "pixels_per_grid": 50},
 "line_of_sight": [[{"x": 10, "y": 0}, {"x": 10, "y": 16}]], "portals": []}
MAP

message=$(env -u DISPLAY "$areacast" view cave.dd2vtt 2>&1) && fail "it opens with no display"
[[ $message == *"no display"* ]] || fail "with no display it says: $message"

start
xdotool key F2
click 400 460
click 690 460
click 840 460
await "three tokens are added" kept 'add:' 3

xdotool key Escape
click 400 460
for _ in 1 2; do
  xdotool type fireball
  xdotool key Return
  click 700 510
done
await "two fireballs are cast" kept 'use:' 2
xdotool key ctrl+z
await "one is undone" kept 'use:' 1

kill -KILL "$pid"
wait "$pid" || true
start
xdotool key Return ctrl+s
xdotool key Return
await "the recovered work is saved" test -f cave.yaml
xdotool key ctrl+q
await "the window closes" gone
wait "$pid" || fail "the window ends badly"
pid=
[[ -z $(find state -name '*.draft') ]] || fail "saved work is still offered"

log=$("$areacast" run cave.yaml) || fail "the saved file does not run"
[[ $(grep -ci 'uses fireball' <<<"$log") == 1 ]] || fail "one fireball is replayed: $log"
grep -q 'Token 2.*damage' <<<"$log" || fail "the token on this side is burnt: $log"
grep -q 'Token 3.*shielded' <<<"$log" || fail "the token behind the wall is shielded: $log"
