#!/usr/bin/env bash
# scripts/lint.sh [FILE...]: checks layout and runs clang-tidy on the files named, or on all the code.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

install_packages "${program_packages[@]}" "${benchmark_packages[@]}" "${lint_packages[@]}"
# clang-tidy cannot read g++'s precompiled header, so it takes its commands from a folder that has none.
build_dir=$root/build-lint
configure -DAREACAST_BENCHMARKS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
cmake --build "$build_dir" --target areacast_headers >&2  # for examples/

files=("$@")
if ((${#files[@]} == 0)); then
  mapfile -d '' files < <(find "$root"/*/ -path "$root/build*" -prune -o -name '*.[ch]pp' -print0 | sort -z)
fi
sources=()
for file in "${files[@]}"; do
  [[ $file != *.cpp ]] || sources+=("$file")
done

# In libstdc++ 12, std::stable_sort itself calls a deprecated function. The compiler still checks our own calls.
tidy=(clang-tidy-19 -p "$build_dir" --quiet --extra-arg=-Wno-deprecated-declarations
      --extra-arg=-Wno-unknown-warning-option)

status=0
say "checking the layout of ${#files[@]} files"
clang-format-19 --dry-run --Werror "${files[@]}" || status=1
say "running clang-tidy on ${#sources[@]} files, and on the headers that they include"
if ((${#sources[@]} > 0)); then
  printf '%s\0' "${sources[@]}" | xargs -0 -n 1 -P "$(job_count)" "${tidy[@]}" 2>&1 |
    sed '/^[0-9]* warnings* generated\.$/d' || status=1
fi
exit $status
