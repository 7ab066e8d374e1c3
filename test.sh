#!/usr/bin/env bash
# ./test.sh [CTEST ARGS]: installs what is missing, builds everything and runs the tests.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/scripts/setup.sh"

install_packages "${program_packages[@]}" "${test_packages[@]}"
configure -DAREACAST_TESTS=ON
build all
exec ctest --test-dir "$build_dir" --output-on-failure --no-tests=error --parallel "$(job_count)" "$@"
