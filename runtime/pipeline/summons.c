/* The bells of the ranks.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/pipeline/summons.h"
#include "runtime/system/settings.h"
#include <limits.h>

constexpr int RANKS = 8;

static_assert (MAX_THREADS <= 1 << RANKS, "every worker has a rank");

static struct bell bells[RANKS];

struct bell *
dswp_bell_of (unsigned number)
{
  return &bells[sizeof number * CHAR_BIT - 1 - __builtin_clz (number)];
}

void
dswp_summon (unsigned count)
{
  for (unsigned number = 1; number <= count; number *= 2)
    dswp_bell_ring (dswp_bell_of (number));
}
