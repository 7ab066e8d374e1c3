#!/usr/bin/env bash
# manual.sh AREACAST: the man page and the completions have every option of --help, and bash's completes.
set -euo pipefail
areacast=$1

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

source <("$areacast" --print-manual bash)
compopt() { COMPREPLY+=("<files>"); }

# offers WORD...: what bash offers for the last word
offers() {
  COMP_WORDS=(areacast "$@") COMP_CWORD=$#
  _areacast areacast "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "${COMPREPLY[*]}"
}

expect() {
  local offered
  offered=$(offers "${@:2}")
  [[ $offered == "$1" ]] || fail "after '${*:2}' bash offers '$offered', not '$1'"
}

expect "simulate <files>" simu
expect "<files>" run ""
expect "--picture <files>" run a.yaml --pic
expect "rolled average" run --dice ""
expect "average" run --dice = a
expect "" run --seed ""
expect "<files>" area fireball --map ""
expect "" area fire

man=$("$areacast" --print-manual man | sed 's/\\-/-/g')
zsh=$("$areacast" --print-manual zsh)
fish=$("$areacast" --print-manual fish)
checked=0
for command in $(offers "" | sed 's/<files>//'); do
  section=$(awk -v start=".SS $command" '/^\.S[SH]/ { on = $0 == start } on' <<<"$man")
  specs=$(awk -v start="$command)" '/\) _arguments/ { on = $1 == start } on' <<<"$zsh")
  for option in $("$areacast" "$command" --help | grep -oP '^ {1,10}(-\w, *)?\K--[a-z-]+' | grep -vx -- --help); do
    [[ $section == *"$option\\fR"* ]] || fail "the man page lacks $command $option"
    [[ " $(offers "$command" --) " == *" $option "* ]] || fail "bash lacks $command $option"
    [[ $specs == *"$option"[=[]* ]] || fail "zsh lacks $command $option"
    grep -q -- "is $command'.* -l ${option#--} " <<<"$fish" || fail "fish lacks $command $option"
    checked=$((checked + 1))
  done
done
((checked > 50)) || fail "only $checked options were found in the help"
