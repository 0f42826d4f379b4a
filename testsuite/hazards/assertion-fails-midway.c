/* An assertion holds in one call and fails in the next.  The handler of the
   abort sees just the earlier stores, and the later division never happens.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <assert.h>
#include <signal.h>
#include <stdlib.h>

enum
{
  COUNT = 4000
};
static uint64_t divisors[COUNT], output[COUNT];

/* The signal comes from abort, so the handler may use all of the library.  */
static void
report (int number)
{
  show ("aborted", output, sizeof output);
  exit (number != SIGABRT);
}

OPAQUE static void
divide (uint64_t salt, uint64_t forbidden)
{
  for (int i = 0; i < COUNT; i++)
    {
      uint64_t hash = churn (i + salt);
      assert (hash != forbidden);
      output[i] = churn (hash) / divisors[i];
    }
}

int
main (void)
{
  signal (SIGABRT, report);
  for (int i = 0; i < COUNT; i++)
    divisors[i] = i + 1;
  divide (0, 0);
  show ("passed", output, sizeof output);
  divisors[2500] = divisors[2501] = 0;
  divide (1, churn (2500 + 1));
  return 1;
}
