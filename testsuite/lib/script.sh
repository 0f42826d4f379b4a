# What the tests in scripts/ share.  Each command is traced into the log, and
# the first that fails ends the test.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034

set -euxo pipefail

readonly STATUS_SKIPPED=77
readonly PROGRAMS=$SRCDIR/testsuite/run
readonly FORCE=-fplugin-arg-dswp-force
readonly LIBDSWP=("-L$LIBDIR" "-Wl,-rpath,$LIBDIR" -ldswp)
read -ra compiler <<< "$CC"

fail ()
{
  echo "FAILED: $*" >&2
  exit 1
}

skip ()
{
  echo "Skipped: $*" >&2
  exit "$STATUS_SKIPPED"
}

# Skip the test unless each PROGRAM... is installed.
require ()
{
  local program
  for program; do
    command -v "$program" || skip "$program not found"
  done
}

# Fail unless a line of FILE matches the extended regular expression PATTERN.
expect ()
{
  grep -qE -- "$2" "$1" || { cat "$1"; fail "$1 lacks '$2'"; }
}

# Fail if a line of FILE matches PATTERN, or there is no such file.
reject ()
{
  [[ -f $1 ]] || fail "there is no $1"
  ! grep -E -- "$2" "$1" || fail "$1 has '$2'"
}

# Run COMMAND..., which must fail, with its messages going to `errors'.
expect_failure ()
{
  ! (set +x; "$@") 2> errors || fail "$1 succeeded"
}

# Run the compiler on ARGUMENT...
plain ()
{
  "${compiler[@]}" -O2 -fchecking=2 "-I$PROGRAMS" "$@"
}

# The same with the plugin.  The remarks go to `remarks'.
with_plugin ()
{
  : > remarks
  plain "-fplugin=$PLUGIN" -fopt-info-loop-optimized-missed=remarks "$@"
}

# Make the program `plain' from ARGUMENT..., and `pipelined' by force.
build_both ()
{
  plain "$@" -lm -o plain
  with_plugin "$FORCE" "$@" "${LIBDSWP[@]}" -lm -o pipelined
}

# Fail unless COMMAND... prints the file `expected', whatever the number of
# threads and the block size.  The last run's statistics are in `stats.yaml'.
expect_output ()
{
  local variant
  for variant in 1: 8:3 2:1 3:64 2:; do
    rm -f stats.yaml
    DSWP_THREADS=${variant%:*} DSWP_BLOCK=${variant#*:} DSWP_STATS=stats.yaml \
      "$@" > actual
    diff expected actual
  done
}

# Print the value of KEY in the statistics of each loop.
statistic ()
{
  sed -nE "s/^ *(- )?$1: //p" stats.yaml
}

expect_workers ()
{
  expect stats.yaml 'worker_blocks: [1-9]'
}

# Fail unless `pipelined' prints what `plain' does, with workers taking part.
expect_same ()
{
  ./plain > expected
  expect_output ./pipelined
  expect_workers
}

# Build from ARGUMENT... with and without the plugin, and compare.
compare_builds ()
{
  build_both "$@"
  expect_same
}
