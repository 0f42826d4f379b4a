/* A body has two error exits, one in a callee.  The later test fails in the
   earlier iteration, so its message, its status and its stores must count.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdlib.h>

enum
{
  COUNT = 4000
};
static uint64_t input[COUNT], before[COUNT], after[COUNT], total;

static void
report (void)
{
  show ("before", before, sizeof before);
  show ("after", after, sizeof after);
  show_value ("total", total);
}

static __attribute__ ((noinline)) uint64_t
checked_churn (uint64_t value, uint64_t forbidden)
{
  uint64_t hash = churn (value);
  if (hash == forbidden)
    {
      fprintf (stderr, "bad result for %" PRIu64 "\n", value);
      exit (0);
    }
  return hash;
}

OPAQUE static void
process (uint64_t forbidden)
{
  for (int i = 0; i < COUNT; i++)
    {
      if (input[i] == 0)
        {
          fprintf (stderr, "bad input at %d\n", i);
          exit (1);
        }
      before[i] += input[i];
      after[i] += checked_churn (input[i], forbidden);
      total += after[i];
    }
}

int
main (void)
{
  atexit (report);
  for (int i = 0; i < COUNT; i++)
    input[i] = i + 1;
  process (0);
  input[3001] = 0;
  process (churn (input[3000]));
  return 2;
}
