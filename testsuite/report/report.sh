# What the tests of the profiler and of dswp-report share.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash

source "$SRCDIR/testsuite/lib/script.sh"

readonly SAMPLES=$SRCDIR/testsuite/report

report ()
{
  "$BUILDDIR/policy/report/dswp-report" --threads=2 "$@"
}

# Make the program `profiled' from ARGUMENT...
build_profiled ()
{
  with_plugin -g -fplugin-arg-dswp-profile "$@" "${LIBDSWP[@]}" -lm -o profiled
}

# Profile the program of ARGUMENT..., which must print what its plain build
# does, and put the report on all its loops in `report'.
profile ()
{
  plain "$@" -lm -o plain
  ./plain > expected
  build_profiled "$@"
  rm -f dswp.profile
  ./profiled | diff expected -
  report --all > report
}

# Print the number of the line of FILE that has the comment WORD.
line_of ()
{
  grep -n "/\* $2 \*/" "$1" | cut -d : -f 1
}
