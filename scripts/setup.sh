# Checks the toolchain, installs what else is missing and builds. It is sourced by run.sh, test.sh and .ci/run.
# All its own output goes to standard error, so `./run.sh run FILE --json` can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=$root/build

# Debian's names.
program_packages=(
  libc6-dev ninja-build pkg-config
  libboost-dev libcairo2-dev libcli11-dev libeigen3-dev libfmt-dev libhwy-dev libicu-dev libimgui-dev
  libpango1.0-dev libpng-dev libsfml-dev libturbojpeg0-dev libwebp-dev libyaml-cpp-dev nlohmann-json3-dev doctest-dev
  fonts-dejavu-core fonts-inter fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core libgl1-mesa-dri
)
test_packages=(xauth xdotool xvfb)
benchmark_packages=(libembree-dev)
lint_packages=(clang-format-22 clang-tidy-22)

say() { echo "areacast: $*" >&2; }

die() {
  say "$@"
  exit 1
}

# at_least WANTED VERSION
at_least() { [[ -n $2 && $(printf '%s\n' "$1" "$2" | sort -V | head -n 1) == "$1" ]]; }

# The compiler that CMake takes. CXX may hold flags too.
compiler() { ${CXX:-c++} "$@"; }

# Debian 12's own GCC and CMake are too old, so these two are never installed here.
require_toolchain() {
  local gcc cmake found=()
  gcc=$(compiler -dumpfullversion 2>/dev/null) || true
  cmake=$(cmake --version 2>/dev/null | sed -n '1s/^cmake version //p') || true
  at_least 16 "$gcc" || found+=("'${CXX:-c++}' is ${gcc:-missing, or is not GCC}.")
  at_least 4.4 "$cmake" || found+=("'cmake' is ${cmake:-missing}.")
  ((${#found[@]} > 0)) || return 0
  die "building needs GCC 16 and CMake 4.4, or later. ${found[*]}
To get both without root, install micromamba (https://mamba.readthedocs.io), and then run:
  micromamba create -y -p ~/gcc16 -c conda-forge gxx_impl_linux-64=16 cmake=4.4
  export PATH=~/gcc16/bin:\$PATH CXX='x86_64-conda-linux-gnu-g++ --sysroot=/'"
}

# The flag by which clang's tools find the standard library of that GCC.
gcc_for_clang() { echo "--gcc-install-dir=$(dirname "$(compiler -print-libgcc-file-name)")"; }

# install_packages NAME...
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    # After one build that worked, there is nothing more to say.
    [[ -x $build_dir/areacast ]] || say "this system has no apt. Install its versions of these Debian packages: $*"
    return 0
  fi

  local installed package missing=() as_root=()
  installed=$'\n'$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n')$'\n'
  for package in "$@"; do
    [[ $installed == *$'\n'"$package installed"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "packages are missing, and so is sudo. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing${as_root[*]:+, through sudo}: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq >&2 || say "some package lists could not be updated; trying with those at hand"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-remove --no-install-recommends "${missing[@]}" >&2 ||
    die "could not install: ${missing[*]}"
}

# How many compilers to run at once: one for each core, but each can take up to two gigabytes.
job_count() {
  local jobs room
  jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
  if [[ -r /proc/meminfo ]]; then
    room=$(awk '/^MemTotal:/ { print int($2 / 1800000) }' /proc/meminfo)
    ((room >= jobs)) || jobs=$((room > 0 ? room : 1))
  fi
  echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$jobs}"
}

# configure [-DNAME=VALUE...]
# A build folder that is already there keeps its generator and its other options.
configure() {
  local options=("$@") log
  if [[ ! -f $build_dir/CMakeCache.txt ]] && command -v ninja >/dev/null; then options+=(-G Ninja); fi
  log=$(cmake -S "$root" -B "$build_dir" ${options[@]+"${options[@]}"} 2>&1) || die "CMake could not set up the build:"$'\n'"$log"
}

# build TARGET
build() {
  [[ -f $build_dir/build.ninja || -f $build_dir/Makefile ]] || configure
  local jobs
  jobs=$(job_count)
  [[ -x $build_dir/areacast ]] || say "building with $jobs jobs; the first time takes a few minutes"
  cmake --build "$build_dir" --target "$1" --parallel "$jobs" >&2 || die "the build failed"
}

require_toolchain
