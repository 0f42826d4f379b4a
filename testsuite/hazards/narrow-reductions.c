/* Reductions in narrow and signed types, with partial sums that overflow, and
   with exits before and after the step.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 30000
};
int terms[N];

OPAQUE static int
swinging (int sum)
{
  for (int i = 0; i < N; i++)
    sum += terms[i] + (int)(churn (i) & 1);
  return sum;
}

OPAQUE static int
narrow (void)
{
  signed char difference = 5;
  unsigned short mask = 0xffff;
  _Bool parity = 0;
  for (int i = 0; i < N; i++)
    {
      const uint64_t value = churn (i);
      difference -= value;
      mask &= value | 0xf0f;
      parity ^= value >> 9 & 1;
    }
  return difference + mask * 256 + parity * (1 << 24);
}

OPAQUE static uint64_t
two_exits (uint64_t early, uint64_t late)
{
  uint64_t sum = 7;
  for (int i = 0; i < N; i++)
    {
      const uint64_t value = churn (i);
      if (value == early)
        return sum;
      sum += value;
      if (value == late)
        return ~sum;
      sum -= value >> 3;
    }
  return sum * 3;
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    terms[i] = i / 3 % 2 ? -1200000000 : 1200000000;
  show_value ("swinging", swinging (-1900000000));
  show_value ("narrow", narrow ());
  show_value ("early", two_exits (churn (20001), 0));
  show_value ("late", two_exits (0, churn (20001)));
  show_value ("neither", two_exits (0, 0));
  return 0;
}
