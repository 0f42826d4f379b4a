# Running the manual.  A fenced block marked "sh" holds commands.  One whose
# first line is a comment with only a name in it holds that file.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash

source "$SRCDIR/testsuite/lib/installation.sh"

# Write the files of PAGE, and put its commands in `commands'.  With HEADING,
# take only that section.
extract ()
{
  : > commands
  awk -v wanted="${2-}" '
    /^```/ { inside = !inside; first = 1; file = $0 == "```sh" ? "commands" : ""
             next }
    !inside && sub (/^#+ /, "") { heading = $0 }
    !inside || (wanted != "" && heading != wanted) { next }
    first && file == "" && /^(#|\/\*) [A-Za-z.]+( \*\/)?$/ { file = $2 }
    { first = 0 }
    file != "" { print > file }' "$SRCDIR/$1"
  [[ -s commands ]] || fail "$1 has no commands ${2:+under $2}"
}

run_commands ()
{
  bash -euxo pipefail commands
}

# Go to the new directory NAME, which has the manual's example in it.
enter ()
{
  mkdir "$top/$1"
  cd "$top/$1" || exit
  cp "$top/prog.c" .
}

# Fail unless PROGRAM is the example, and its loop reaches the runtime.
expect_pipelined_example ()
{
  DSWP_STATS=stats.yaml "$1" | diff "$top/expected" -
  expect stats.yaml 'name: "[^"]*prog\.c:'
}

# The manual's "gcc" is the compiler under test.
readonly top=$PWD
mkdir compiler
printf '#!/bin/sh\nPATH=%q exec %s "$@"\n' "$PATH" "${CC#ccache }" > compiler/gcc
chmod +x compiler/gcc
export PATH=$top/compiler:$PATH CC=gcc CCACHE_DIR=$top/ccache
# runtest turns ccache off.
unset CCACHE_DISABLE
search_installation

extract docs/usage.md
gcc -O2 prog.c -lm -o plain
./plain > expected
