#!/usr/bin/env bash
# toolchain.sh SOURCE_FOLDER: with an old compiler or CMake, run.sh says what is needed before it does anything else.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# answers PROGRAM TEXT: makes a program that prints this text, whatever it is asked.
answers() {
  printf '#!/bin/sh\necho "%s"\n' "$2" >"$folder/$1"
  chmod +x "$folder/$1"
}

# refuses GCC CMAKE TEXT
refuses() {
  local said
  answers c++ "$1"
  answers cmake "cmake version $2"
  if said=$(CXX='' PATH=$folder:$PATH "$source/run.sh" --version 2>&1) ||
    [[ $said != *"$3"$'\n'*"micromamba create"* ]]; then
    echo "FAILED: with GCC $1 and CMake $2, run.sh says: $said" >&2
    exit 1
  fi
}

source=$1
refuses 12.2.0 3.25.1 "later. 'c++' is 12.2.0. 'cmake' is 3.25.1."
refuses 9.5.0 4.10.0 "later. 'c++' is 9.5.0."
refuses 16.1.0 4.3.9 "later. 'cmake' is 4.3.9."
