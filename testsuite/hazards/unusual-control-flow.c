/* One loop dispatches by computed goto, and another can be entered in its
 * middle.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 40000
};

OPAQUE static uint64_t
interpret (int n)
{
  static const void *const steps[] = { &&add, &&mix, &&skip };
  uint64_t state = 0;
  for (int i = 0; i < n; i++)
    {
      uint64_t value = churn (i);
      goto *steps[value % 3];
    add:
      state += value;
    mix:
      state ^= state >> 7;
    skip:;
    }
  return state;
}

OPAQUE static uint64_t
unrolled (int n)
{
  uint64_t state = 0;
  for (int i = 0; i < n; i++)
    {
      int left = 1 + i % 3;
      if (i % 2)
        goto middle;
      do
        {
          state = state * 3 + churn (i);
        middle:
          state ^= left;
        }
      while (--left);
    }
  return state;
}

int
main (void)
{
  show_value ("goto", interpret (N));
  show_value ("entries", unrolled (N));
  return 0;
}
