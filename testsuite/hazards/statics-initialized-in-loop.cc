/* A static and a thread_local variable are initialized by the first iteration
 * that reaches them, with the value of that iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 50000
};

static uint64_t
first_shared (uint64_t value)
{
  static const uint64_t first = value;
  return first;
}

static uint64_t
first_private (uint64_t value)
{
  thread_local const uint64_t first = value;
  return first;
}

int
main ()
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    {
      uint64_t value = churn (i);
      sum += i > 9000 ? churn (value + first_shared (value)) : value;
    }
  for (int i = 0; i < N; i++)
    sum += churn (i + first_private (churn (i)));
  show_value ("sum", sum);
}
