# Forced, walks of every kind leave a trail and follow it, gathers look ahead,
# and DSWP_STATS says so.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

readonly HAZARDS=$SRCDIR/testsuite/hazards

# Fail unless a loop of FUNCTION ends up prefetching in the way WAY.
expect_prefetching ()
{
  sed -n "/function: \"$1/,/trail_bytes/p" stats.yaml > loop.yaml
  expect loop.yaml "prefetching: $2"
}

compare_builds "$HAZARDS/stale-trail.c"
expect_prefetching sum trail
expect_prefetching fold trail
expect stats.yaml 'foretold_addresses: [1-9]'

DSWP_TRAIL_LIMIT=0 DSWP_STATS=stats.yaml ./pipelined | diff expected -
reject stats.yaml 'prefetching: trail|trail_bytes: [1-9]'

compare_builds "$HAZARDS/indices-end-at-a-page.c"
for function in upward downward unaligned hashed; do
  expect_prefetching "$function" ahead
done
# Nothing says that there is an index after the next.
expect_prefetching until_zero none

# A loop with no stages is timed, and keeps no trail of so short a list.
with_plugin "$HAZARDS/stale-trail.c" "${LIBDSWP[@]}" -o pipelined
DSWP_STATS=stats.yaml ./pipelined > actual
plain "$HAZARDS/stale-trail.c" -o plain
./plain | diff - actual
expect stats.yaml 'decision: prefetch-only'
reject stats.yaml 'trail_bytes: [1-9]'

# A light recursion asks the runtime once for each walk, not for each subtree.
cat > tree.c << 'EOF'
#include "run.h"
struct tree { struct tree *left, *right; long key; };
static struct tree trees[COUNT];
static long sum (struct tree *t)
{ return t ? sum (t->left) * 3 + t->key - sum (t->right) : 0; }
OPAQUE long total (void) { return sum (trees); }
SEQUENTIAL int main (void)
{
  for (int i = 1; i < COUNT; i++)
    *(i % 2 ? &trees[(i - 1) / 2].left : &trees[(i - 1) / 2].right) = &trees[i];
  return total ();
}
EOF
with_plugin tree.c "${LIBDSWP[@]}" -o pipelined
DSWP_STATS=stats.yaml ./pipelined
expect_prefetching sum.dswp_twin none
expect loop.yaml ' entries: 1$'
