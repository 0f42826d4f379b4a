/* The operands after the match would divide by zero or overflow a division,
 * directly or in a const function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <limits.h>

enum
{
  N = 50000,
  MATCH = 40003
};
int divisors[N];

__attribute__ ((noinline, const)) static int
quotient (int divisor)
{
  return INT_MIN / divisor;
}

OPAQUE static int
inline_search (uint64_t wanted)
{
  int i = 0;
  while (i < N && churn (INT_MIN / divisors[i]) != wanted)
    i++;
  return i;
}

OPAQUE static int
calling_search (uint64_t wanted)
{
  int i = 0;
  while (i < N && churn (quotient (divisors[i])) != wanted)
    i++;
  return i;
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    divisors[i] = i <= MATCH ? MATCH + 2 - i : -(i % 2);
  show_value ("inline", inline_search (churn (INT_MIN / 2)));
  show_value ("calling", calling_search (churn (INT_MIN / 2)));
  return 0;
}
