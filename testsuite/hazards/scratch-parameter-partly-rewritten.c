/* A callee fills a scratch parameter and another reads it.  In some calls less
   is filled than read, or the scratch array lies in the input or the output.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  COUNT = 2000,
  LENGTH = 8
};
static uint64_t input[COUNT], output[COUNT], spare[LENGTH];

static __attribute__ ((noinline)) void
expand (uint64_t *scratch, int length, uint64_t seed)
{
  for (int k = 0; k < length; k++)
    scratch[k] = seed = churn (seed);
}

/* Also changes what it reads, so that stale elements carry a dependence.  */
static __attribute__ ((noinline)) uint64_t
fold (uint64_t *scratch, int length)
{
  for (int k = 1; k < length; k++)
    scratch[k] += scratch[k - 1];
  return scratch[length - 1];
}

OPAQUE static void
digest (uint64_t *scratch, int filled, int used)
{
  for (int i = 0; i < COUNT; i++)
    {
      expand (scratch, filled, input[i] + i);
      output[i] = fold (scratch, used);
    }
}

static void
run (const char *label, uint64_t *scratch, int filled, int used)
{
  digest (scratch, filled, used);
  show (label, output, sizeof output);
  show (label, scratch, LENGTH * sizeof *scratch);
}

int
main (void)
{
  run ("whole", spare, LENGTH, LENGTH);
  run ("half", spare, LENGTH / 2, LENGTH / 2);
  run ("one short", spare, LENGTH - 1, LENGTH);
  run ("none", spare, 0, LENGTH);
  run ("in the input", input + COUNT / 2, LENGTH, LENGTH);
  run ("in the output", output + COUNT / 2, LENGTH, LENGTH);
  return 0;
}
