/* The work array is read twice alike, but its second half is filled only
   after the first reading, which so sees the previous iteration's.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 20000,
  WIDTH = 16
};
uint64_t out[N], work[WIDTH];

OPAQUE static void
run (uint64_t *restrict area, long half, long width)
{
  for (int i = 0; i < N; i++)
    {
      uint64_t sum = 0;
      for (long j = 0; j < half; j++)
        area[j] = churn (i + j);
      for (long j = 0; j < width; j++)
        sum = sum * 3 + area[j];
      for (long j = half; j < width; j++)
        area[j] = churn (i - j);
      for (long j = 0; j < width; j++)
        sum = sum * 5 + area[j];
      out[i] = sum;
    }
}

OPAQUE static void
run_fixed (void)
{
  for (int i = 0; i < N; i++)
    {
      uint64_t sum = 0;
      for (long j = 0; j < WIDTH / 2; j++)
        work[j] = churn (i + j);
      for (long j = 0; j < WIDTH; j++)
        sum = sum * 3 + work[j];
      for (long j = WIDTH / 2; j < WIDTH; j++)
        work[j] = churn (i - j);
      for (long j = 0; j < WIDTH; j++)
        sum = sum * 5 + work[j];
      out[i] = sum;
    }
}

int
main (void)
{
  run (work, WIDTH / 2, WIDTH);
  show ("passed", out, sizeof out);
  run_fixed ();
  show ("global", out, sizeof out);
  return 0;
}
