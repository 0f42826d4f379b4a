# DSWP_STATS tells what became of a loop: its iterations, failed guards and
# stops.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

compare_builds "$PROGRAMS/guarded-stores.c"
expect stats.yaml '^version: 1$'
expect stats.yaml 'name: "guarded-stores\.c:[0-9]+:[0-9]+"'
[[ $(statistic function) == '"map"' ]]
(($(statistic entries) == 4 && $(statistic failed_guards) == 2))
(($(statistic threads) == 2 && $(statistic stops) == 0))

# A guard that holds in stretches has not failed.
compare_builds "$PROGRAMS/distant-dependence.c"
(($(statistic entries) == 4 && $(statistic failed_guards) == 0))

for program in late-exit watched-gather sum-through-nest; do
  compare_builds "$PROGRAMS/$program.c"
  expect stats.yaml 'stops: [1-9]'
done

DSWP_THREADS=3 DSWP_BLOCK=5 DSWP_STATS=stats.yaml ./pipelined > actual
(($(statistic threads) == 3 && $(statistic block_size) == 5))

# A file that cannot be written changes nothing else.
DSWP_STATS=missing/stats.yaml ./pipelined | diff expected -
