/* A function that is declared pure throws.  One loop catches that in its body
 * and goes on; the other is left by it with its sum so far.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 40000
};

__attribute__ ((noinline, pure)) static uint64_t
checked (int i)
{
  uint64_t value = churn (i);
  if (i > N / 2 && value % 500 == 0)
    throw i;
  return value;
}

int
main ()
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    try
      {
        sum = sum * 3 + checked (i);
      }
    catch (int place)
      {
        sum ^= place;
      }
  show_value ("inside", sum);
  try
    {
      for (int i = 0; i < N; i++)
        sum = sum * 3 + checked (i);
    }
  catch (int place)
    {
      show_value ("place", place);
    }
  show_value ("outside", sum);
}
