/* Nested functions read and write the locals of the function around them, hold
 * a loop themselves, and leave it by a non-local goto.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 40000
};

int
main (int argc, char **argv)
{
  __label__ out;
  uint64_t salt = argc, sum = 0;
  __attribute__ ((noinline)) uint64_t salted (int i)
  {
    return churn (salt + i);
  }
  __attribute__ ((noinline)) void accumulate (int n)
  {
    for (int i = 0; i < n; i++)
      {
        sum += salted (i);
        if (i == N + 5)
          goto out;
      }
  }
  for (int i = 0; i < N; i++)
    {
      sum += salted (i);
      if (i % 1000 == 0)
        salt = sum;
    }
  accumulate (N);
  accumulate (2 * N);
  sum = 0;
out:
  show_value ("sum", sum);
  return 0;
}
