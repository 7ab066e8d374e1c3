#!/usr/bin/env bash
# package.sh DEB SOURCE_FOLDER: unpacks the Debian package, and runs the program's tests on what is in it, with the
# C++ libraries that Debian itself ships in place of any newer ones that this machine has.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
dpkg-deb --extract "$1" "$folder"
areacast=$folder/usr/bin/areacast

# The link libstdc++.so.6 may lead to a newer library, so each name is given the package's own file.
mkdir "$folder/stock"
ln -s "$(dpkg-query --listfiles libstdc++6 | grep '/libstdc++\.so\.6\.[0-9.]*$')" "$folder/stock/libstdc++.so.6"
ln -s "$(dpkg-query --listfiles libgcc-s1 | grep '/libgcc_s\.so\.1$')" "$folder/stock/libgcc_s.so.1"
stock=(env LD_LIBRARY_PATH="$folder/stock")
if [[ $("${stock[@]}" ldd "$areacast") != *"=> $folder/stock/libstdc++.so.6"* ]]; then
  echo "FAILED: the packaged program does not load Debian's C++ library" >&2
  exit 1
fi

"${stock[@]}" bash "$2/tests/cli/commands.sh" "$areacast" "$2"
"${stock[@]}" xvfb-run --auto-servernum "--server-args=-screen 0 1920x1080x24 -noreset" \
  bash "$2/tests/render/drive_window.sh" "$areacast"
echo "the packaged program works with Debian's own C++ library"
