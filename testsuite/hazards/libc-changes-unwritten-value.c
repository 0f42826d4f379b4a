/* The loop reads errno, the sign of gamma and the flags of a stream, and has
   no store to any of them. Only the library changes them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <errno.h>
#include <math.h>

enum
{
  N = 3000
};
double inputs[N];

OPAQUE static double
errors (void)
{
  double sum = 0;
  for (int i = 0; i < N; i++)
    {
      const double root = sqrt (inputs[i]);
      sum += converge (root > 0 ? root : 1) + errno;
    }
  return sum;
}

OPAQUE static double
logarithms (const int *error)
{
  double sum = 0;
  for (int i = 0; i < N; i++)
    sum += converge (log (inputs[i]) > 0) + *error;
  return sum;
}

OPAQUE static double
signs (void)
{
  double sum = 0;
  for (int i = 0; i < N; i++)
    sum += converge (lgamma (inputs[i])) + signgam;
  return sum;
}

OPAQUE static uint64_t
ends (FILE *file)
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    {
      const int letter = getc (file);
      sum = sum * 3 + churn (letter) + feof_unlocked (file);
    }
  return sum;
}

int
main (void)
{
  FILE *file = tmpfile ();
  for (int i = 0; i < N; i++)
    inputs[i] = i == N / 2 ? -0.5 : i + 1;
  fprintf (file, "%1000d", 1);
  rewind (file);
  errno = 0;
  printf ("errors %a\n", errors ());
  errno = 0;
  printf ("logarithms %a\n", logarithms (&errno));
  printf ("signs %a\n", signs ());
  show_value ("ends", ends (file));
  return 0;
}
