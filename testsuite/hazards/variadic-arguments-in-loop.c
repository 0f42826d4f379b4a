/* The loop consumes a va_list, whose position is hidden state, and calls a
 * variadic function that has one of its own.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdarg.h>

enum
{
  N = 2000
};

__attribute__ ((noinline)) static double
total (int count, ...)
{
  va_list arguments;
  va_start (arguments, count);
  double sum = 0;
  for (int i = 0; i < count; i++)
    {
      int weight = va_arg (arguments, int);
      sum += weight * converge (va_arg (arguments, double));
    }
  va_end (arguments);
  return sum;
}

int
main (void)
{
  double sum = 0;
  for (int i = 0; i < N; i++)
    sum += total (1 + i % 7, i, 0.5, 2, i * 0.1, 3, 1.5, 4, 2.5, 5, 3.5, 6,
                  4.5, 7, i + 0.5);
  printf ("%a\n", sum);
  return 0;
}
