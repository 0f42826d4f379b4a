# With -ffast-math a result may differ from the plain build's, but not with
# the run, the threads or the block size.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

for flags in '-O2 -ffast-math' -Ofast "-Ofast -march=native $FORCE"; do
  read -ra words <<< "$flags"
  with_plugin "${words[@]}" "$PROGRAMS/counted-sum.c" "${LIBDSWP[@]}" \
    -o pipelined
  expect remarks 'counted-sum.c.*loop pipelined'
  ./pipelined > expected
  for _ in 1 2 3; do
    expect_output ./pipelined
  done
done
expect_workers
