/* An array declared in the body is filled before a recurrence and read after
 * it through a pointer; each iteration sees its own contents.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 15000,
  SIZE = 6
};

__attribute__ ((noinline)) static const uint64_t *
largest (const uint64_t *values)
{
  const uint64_t *best = values;
  for (int k = 1; k < SIZE; k++)
    if (values[k] > *best)
      best = values + k;
  return best;
}

int
main (void)
{
  uint64_t state = 0, sum = 0;
  for (int i = 0; i < N; i++)
    {
      uint64_t values[SIZE];
      for (int k = 0; k < SIZE; k++)
        values[k] = churn (i * SIZE + k);
      const uint64_t *best = largest (values);
      state = churn (state + (best - values));
      sum += churn (*best ^ values[state % SIZE]);
    }
  show_value ("sum", sum);
  return 0;
}
