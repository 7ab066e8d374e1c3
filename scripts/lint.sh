#!/usr/bin/env bash
# scripts/lint.sh [FILE...]: checks layout and runs clang-tidy, on all the code or on the layers of these sources.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

install_packages "${program_packages[@]}" "${benchmark_packages[@]}" "${lint_packages[@]}"
# clang-tidy cannot read GCC's precompiled header, so it takes its commands from a folder that has none.
build_dir=$root/build-lint
configure -DAREACAST_BENCHMARKS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
cmake --build "$build_dir" --target areacast_headers >&2  # for examples/

if (($# > 0)); then
  mapfile -d '' files < <(realpath --zero "$@")
else
  mapfile -d '' files < <(find "$root"/*/ -path "$root/build*" -prune -o -name '*.[ch]pp' -print0 | sort -z)
fi

# A source is linted within the unit that compiles it, so that its layer's headers are parsed only once. The checks
# for unused using-declarations, aliases and constants see only a unit's own file, and so miss these sources.
mapfile -t compiled < <(sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "$build_dir/compile_commands.json")
mapfile -t unity < <(printf '%s\n' "${compiled[@]}" | grep '/Unity/')
declare -A units=()
for file in "${files[@]}"; do
  [[ $file == *.cpp ]] || continue
  unit=$(grep -lF -m 1 "#include \"$file\"" "${unity[@]}" | sed -n 1p) || unit=$file
  units[$unit]=1
done

status=0
say "checking the layout of ${#files[@]} files"
clang-format-22 --dry-run --Werror "${files[@]}" || status=1
say "running clang-tidy on ${#units[@]} units, and on the sources and headers that they include"
if ((${#units[@]} > 0)); then
  printf '%s\0' "${!units[@]}" |
    xargs -0 -n 1 -P "$(job_count)" clang-tidy-22 -p "$build_dir" --quiet --extra-arg="$(gcc_for_clang)" 2>&1 |
    sed '/^[0-9]* warnings* generated\.$/d' || status=1
fi
exit $status
