/* errno is reached as element 0 of an array, in a callee and in the loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <errno.h>

enum
{
  N = 30000
};
uint64_t out[N];

OPAQUE static void
run (int *status, unsigned mask)
{
  for (int i = 0; i < N; i++)
    {
      out[i] = churn (i);
      if (out[i] % 1000 == 0)
        status[i & mask] = i;
    }
}

int
main (void)
{
  errno = 0;
  run (&errno, 0);
  show_value ("errno", errno);
  return 0;
}
