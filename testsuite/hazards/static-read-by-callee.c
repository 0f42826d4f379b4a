/* A callee reads a static variable that the loop writes, and whose address is
   never taken.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

/* flags: -O1 */

enum
{
  N = 4000
};
static uint64_t salt, salts[4], results[N];

__attribute__ ((noinline)) static uint64_t
salted (uint64_t key)
{
  return churn (key + salt + salts[key % 4]);
}

OPAQUE static void
feed_back (long count)
{
  for (long i = 0; i < count; i++)
    salt = results[i] = salted (i);
}

OPAQUE static void
change_rarely (long count)
{
  for (long i = 0; i < count; i++)
    {
      if (i % 97 == 0)
        salts[i % 4] = i;
      results[i] = salted (i);
    }
}

int
main (void)
{
  feed_back (N);
  show ("fed back", results, sizeof results);
  change_rarely (N);
  show ("changed", results, sizeof results);
}
