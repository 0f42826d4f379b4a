/* A callee is promised a small count.  Only the elements after the match,
   which the loop never reaches, have one that would take for ever.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 30000,
  MATCH = 20001
};
uint64_t counts[N];

__attribute__ ((noinline)) static uint64_t
stir (uint64_t x, uint64_t count)
{
  if (count > 100)
    __builtin_unreachable ();
  for (uint64_t round = 0; round < count; round++)
    x = churn (x);
  return x;
}

OPAQUE static int
search (uint64_t wanted)
{
  int i = 0;
  while (i < N && stir (i, counts[i]) != wanted)
    i++;
  return i;
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    counts[i] = i <= MATCH ? 2 : UINT64_MAX;
  show_value ("match", search (churn (churn (MATCH))));
  return 0;
}
