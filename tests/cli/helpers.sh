# Sourced by the tests of the program, which are run as: NAME.sh PROGRAM SOURCE_FOLDER
set -uo pipefail
areacast=$1
examples=$2/scenarios
scratch=$(mktemp -d) && cd "$scratch" || exit 1
trap 'rm -rf "$scratch"' EXIT
unset DISPLAY
failures=0

fail() {
  echo "FAILED at line ${BASH_LINENO[-2]}: $1"
  failures=$((failures + 1))
}

# gives STATUS TEXT ARGS...: the program exits with STATUS, and prints TEXT on one of its streams.
# If `within` is set, it is a command that the program is run through.
gives() {
  local status=$1 text=$2 got
  shift 2
  ${within-} "$areacast" "$@" 2>&1 | cat >"$scratch/output"
  got=$?
  [[ $got == "$status" ]] && grep -aqF -- "$text" "$scratch/output" ||
    fail "areacast $* exits with $got"$'\n'"$(head -c 2000 "$scratch/output")"
}

holds() { grep -aqF -- "$2" "$1" || fail "$1 lacks $2"; }
lacks() { ! grep -aqF -- "$2" "$1" || fail "$1 holds $2"; }
