#!/usr/bin/env bash
# Checks that take too long for CI. Each builds in folders of its own, named build-stress-*.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

usage='usage: scripts/stress.sh COMMAND
  fuzz [SECONDS]  fuzzes each of the five readers, for 600 seconds by default
  sanitize        runs the tests under the address and undefined-behaviour sanitizers
  races           runs the tests that start threads under the thread sanitizer
  matrix          checks that GCC and clang, debug and release, and 1 and 8 threads give the same bytes
  long            holds the kernel against the reference on many more boards'

checked_flags='-O1 -g1 -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all'
address_flags="$checked_flags -fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link"

# use_build NAME gcc|clang BUILD_TYPE [FLAGS]: with flags, it has the window too.
# A debug build compiles each source alone, which shows an #include that a source lacks.
use_build() {
  local driver=${CXX:-c++} unity=ON
  [[ $2 == gcc ]] || driver="clang++-22 $(gcc_for_clang)"
  [[ $3 != Debug ]] || unity=OFF
  build_dir=$root/build-stress-$1
  CXX=$driver configure -DCMAKE_BUILD_TYPE="$3" -DCMAKE_CXX_FLAGS="${4-}" -DCMAKE_UNITY_BUILD="$unity" \
    -DAREACAST_TESTS=ON -DAREACAST_WINDOW="${4:+ON}"
}

# plant READER: writes the folder `seeds` and the file `words`, from the project's examples, tests and sources.
plant() {
  local seeds=$root/tests/fuzz/seeds sources
  mkdir -p seeds
  case $1 in
    scenario)
      cp --backup=numbered "$root"/scenarios/*.yaml "$root"/tests/rulebook/*.yaml "$seeds"/scenario/* seeds
      sources=("$root/docs/scenario.schema.json")
      ;;
    expression)
      split --lines=1 "$seeds/expressions.txt" seeds/
      sources=("$root"/sim/dice/language/parser*.cpp)
      ;;
    *)
      cp "$seeds/$1"/* seeds
      sources=("$root"/sim/files/maps/*/"$1"*.cpp)
      ;;
  esac
  grep -ohE '"[A-Za-z_<>=!%-]{1,24}"' "${sources[@]}" | sort -u >words
}

# fuzz_one READER SECONDS: goes on past a finding, and fails at the end if there was one.
fuzz_one() (
  mkdir -p "$build_dir/fuzzing/$1/corpus"
  cd "$build_dir/fuzzing/$1"
  rm -rf findings && mkdir findings
  plant "$1"
  say "fuzzing the $1 reader for $2 seconds; the log is $PWD/log"
  # The sanitizers make the code some twenty times slower, which the timeout allows for.
  "$build_dir/fuzz-$1" corpus seeds -dict=words -max_total_time="$2" -max_len=6000 -timeout=25 -fork=1 \
    -ignore_crashes=1 -ignore_timeouts=1 -ignore_ooms=1 -artifact_prefix=findings/ >log 2>&1 || true
  grep '^#[0-9]' log | tail -n 1 || die "the $1 fuzzer did not run"
  [[ -z $(ls findings) ]] || die "to see each fault, run $build_dir/fuzz-$1 on a file in $PWD/findings"
)

fuzz() {
  local seconds=${1:-600} reader status=0
  [[ $seconds =~ ^[1-9][0-9]*$ ]] || die "'$seconds' is not a number of seconds"
  use_build address clang None "$address_flags"
  for reader in scenario expression sketch uvtt foundry; do
    build "fuzz-$reader"
    fuzz_one "$reader" "$seconds" || status=1
  done
  return $status
}

run_tests() {
  build all
  ctest --test-dir "$build_dir" --output-on-failure --no-tests=error --parallel "$(job_count)" "$@"
}

sanitize() {
  use_build address clang None "$address_flags"
  LSAN_OPTIONS=suppressions=$root/tests/fuzz/known_leaks.txt:print_suppressions=0 \
    run_tests --exclude-regex '^(limits|window)$'  # the first's cap on memory leaves the sanitizer no room
  # Mesa's driver leaks, and is unloaded before a suppression could name it.
  ASAN_OPTIONS=detect_leaks=0 run_tests --tests-regex '^window$'
}

races() {
  use_build thread clang None "$checked_flags -fsanitize=thread"
  local suite
  for suite in study play tools; do
    build "test-$suite"
    TSAN_OPTIONS=suppressions=$root/tests/fuzz/known_races.txt "$build_dir/test-$suite"
  done
}

# results THREADS
results() {
  local example
  for example in "$root"/scenarios/*.yaml; do
    "$build_dir/areacast" run "$example" --json
    "$build_dir/areacast" simulate "$example" --json --runs 2000 --threads "$1"
  done
}

matrix() {
  local family type threads first
  for family in gcc clang; do
    for type in Release Debug; do
      use_build "$family-$type" "$family" "$type"
      build areacast
      for threads in 1 8; do
        results $threads >"$build_dir/results-$threads.json"
        cmp "${first:=$build_dir/results-$threads.json}" "$build_dir/results-$threads.json"
      done
    done
  done
  say "all eight gave the same $(wc -c <"$first") bytes"
}

long() {
  use_build gcc-Release gcc Release
  build test-geometry-long
  AREACAST_LONG=1/1 "$build_dir/test-geometry-long"
}

case ${1-} in
  fuzz | sanitize | races | matrix) install_packages "${program_packages[@]}" "${test_packages[@]}" clang-22 libclang-rt-22-dev llvm-22 ;;
  long) install_packages "${program_packages[@]}" ;;
  *) die "$usage" ;;
esac
"$@"
