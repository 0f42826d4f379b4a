/* Iterations reset and read errno around a libm call, directly or through a
 * pointer that was taken before the loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <errno.h>
#include <math.h>

enum
{
  N = 40000
};
double out[N];
int errors[N];

static double
input (int i)
{
  return i % 1013 == 5 ? -1 : i % 2027 == 9 ? 0 : converge (i);
}

OPAQUE static void
directly (void)
{
  for (int i = 0; i < N; i++)
    {
      errno = 0;
      out[i] = log (input (i));
      errors[i] = errno;
    }
}

OPAQUE static uint64_t
through (const int *error)
{
  uint64_t history = 0;
  for (int i = 0; i < N; i++)
    {
      out[i] = log (input (i));
      history = history * 3 + *error;
    }
  return history;
}

int
main (void)
{
  directly ();
  show ("errors", errors, sizeof errors);
  errno = 0;
  show_value ("history", through (&errno));
  return 0;
}
