/* Stages read and write the calling thread's variables, not their own.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

_Thread_local uint64_t salts[8];
_Thread_local uint64_t results[COUNT];

OPAQUE void
map (int count)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    results[i] = hash (keys[i] + salts[i % 8]);
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < 8; i++)
    salts[i] = keys[i];
  map (COUNT);
  show_bytes (results, sizeof results);
}
