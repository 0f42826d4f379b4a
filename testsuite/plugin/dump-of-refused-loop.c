/* The dumps of a refused loop have its graph, and no plan.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

void
distance (double *cells, int count)
{
  /* { dg-missed "depends on" .+1 } */
  for (int i = 0; i < count; i++)
    cells[i + 20] = weigh (cells[i]);
}

/* { dg-final { scan-dump *.yaml {kind: memory, carried: true} 1 } } */
/* { dg-final { scan-dump *.yaml {^plan:} 0 } } */
/* { dg-final { scan-dump *.dot {subgraph} 0 } } */
