# Each recipe for a user's build gives a pipelined program, by itself and with
# link-time optimization and ccache.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/manual.sh"

require pkg-config autoreconf cmake meson ccache
echo 'cmake_minimum_required (VERSION 4.4)' > version.cmake
cmake -P version.cmake || skip "CMake 4.4 not found"

# Follow the recipe under HEADING in the directory NAME.
follow ()
{
  enter "$2"
  extract docs/builds.md "$1"
  run_commands
  expect_pipelined_example "$(find . -name prog -type f)"
}

for recipe in 'Without editing anything' Make Autotools CMake Meson; do
  follow "$recipe" "${recipe%% *}"
  CC='ccache gcc' CFLAGS=-flto LDFLAGS=-flto follow "$recipe" "${recipe%% *}-lto"
done
