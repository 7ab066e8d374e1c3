#!/usr/bin/env bash
# ./run.sh [ARGS]: installs what is missing, builds areacast and runs it. With no arguments it plays the demo.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/scripts/setup.sh"

install_packages "${program_packages[@]}"
build areacast
(($# > 0)) || set -- demo
exec "$build_dir/areacast" "$@"
