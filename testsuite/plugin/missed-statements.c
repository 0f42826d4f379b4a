/* A statement that must stay where it is keeps its loop sequential.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

void
device (volatile double *port, int count)
{
  /* { dg-missed "accesses volatile memory .line 11" .+1 } */
  for (int i = 0; i < count; i++)
    *port = weigh (i);
}

void
assembly (int count)
{
  /* { dg-missed "uses asm" .+1 } */
  for (int i = 0; i < count; i++)
    __asm__ volatile("" : : "r"(hash (i)));
}

void
atomic (uint64_t *sum, int count)
{
  /* { dg-missed "not pipelined: .*atomic" .+1 } */
  for (int i = 0; i < count; i++)
    __atomic_fetch_add (sum, hash (i), __ATOMIC_RELAXED);
}
