/* A statement that must stay where it is keeps its loop sequential.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

void
device (volatile double *port, int count)
{
  /* { dg-missed "line 11 accesses volatile memory" .+1 } */
  for (int i = 0; i < count; i++)
    *port = weigh (i);
}

void
assembly (int count)
{
  /* { dg-missed "line 19 uses asm" .+1 } */
  for (int i = 0; i < count; i++)
    __asm__ volatile ("" : : "r"(hash (i)));
}

void
atomic (uint64_t *sum, int count)
{
  /* { dg-missed "not pipelined: line 27 .*atomic" .+1 } */
  for (int i = 0; i < count; i++)
    __atomic_fetch_add (sum, hash (i), __ATOMIC_RELAXED);
}
