/* Each iteration sets a jump buffer, and a callee sometimes returns to it; the
 * frame that it names must still be the one that runs the loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <setjmp.h>

enum
{
  N = 50000
};
static jmp_buf retry;
uint64_t out[N];

__attribute__ ((noinline)) static uint64_t
attempt (uint64_t x)
{
  uint64_t value = churn (x);
  if (value % 1000 == 0)
    longjmp (retry, 1);
  return value;
}

int
main (void)
{
  volatile int failures = 0;
  for (int i = 0; i < N; i++)
    if (setjmp (retry))
      failures++;
    else
      out[i] = attempt (i);
  show_value ("failures", failures);
  show ("out", out, sizeof out);
  return 0;
}
