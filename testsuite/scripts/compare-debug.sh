# Debug information changes no generated code.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

for program in "$PROGRAMS"/*.c "$PROGRAMS"/*.cc; do
  with_plugin "$FORCE" -g -fcompare-debug -S "$program"
  expect remarks 'loop pipelined'
done
