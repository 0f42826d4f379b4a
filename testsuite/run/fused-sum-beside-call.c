/* A call in its block makes GCC fuse a sum that this tuning otherwise leaves
   unfused, so the stage that has no call must fuse it too.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

/* { dg-options "-mfma -mtune=znver3" } */

__attribute__ ((noinline)) static double
score (uint64_t key)
{
  return (double)(hash (key) >> 40) / 977;
}

OPAQUE double
total (const struct node *node)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined: .*parallel" .+1 } */
  for (; node; node = node->next)
    sum += score (node->key) * node->value;
  return sum;
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < 16; i++)
    show_real (total (&nodes[i]));
}
