/* A product stays in the stage of the sum that it is fused with.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

/* { dg-options "-mfma --param=avoid-fma-max-bits=0" } */

OPAQUE double
total (const struct node *node)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; node; node = node->next)
    sum = weigh (node->value) * node->value - sum;
  return sum;
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < 16; i++)
    show_real (total (&nodes[i]));
}
