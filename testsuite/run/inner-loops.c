/* Inner loops of varying length run whole inside a stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE double
total (const struct node *node)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; node; node = node->next)
    {
      uint64_t key = node->key;
      while (key % 5)
        key = hash (key) >> 3;
      double term = node->value;
      for (unsigned round = 0; round < key % 4; round++)
        term = weigh (term);
      sum += term;
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_real (total (nodes));
}
