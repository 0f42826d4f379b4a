/* Each iteration writes all of the scratch array that it reads, but the
   lengths vary, so what is left afterwards comes from many iterations or from
   none.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  COUNT = 3000,
  LENGTH = 24
};
static uint64_t scratch[LENGTH], output[COUNT];
static int lengths[COUNT];

OPAQUE static void
digest (int count, uint64_t stop)
{
  for (int i = 0; i < count; i++)
    {
      int length = lengths[i];
      if (length == 0)
        continue;
      for (int k = 0; k < length; k++)
        scratch[k] = churn (i * LENGTH + k + count);
      output[i] = scratch[scratch[0] % length];
      if (output[i] % COUNT < stop)
        break;
    }
}

static void
run (const char *label, int count, uint64_t stop)
{
  digest (count, stop);
  show (label, scratch, sizeof scratch);
  show (label, output, sizeof output);
}

int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    lengths[i] = (COUNT - i) * (LENGTH - 1) / COUNT;
  run ("shrinking", COUNT, 0);
  run ("no iteration", 0, 0);
  run ("early exit", COUNT - 1, 3);
  return 0;
}
