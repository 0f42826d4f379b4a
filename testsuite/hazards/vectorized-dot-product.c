/* Which products fuse with the running sum depends on how the optimized build
   vectorizes the loop; the digits are that build's, whatever the block size.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* flags: -O3 -mavx2 -mfma */
#include <stdio.h>
#include <stdlib.h>

enum
{
  N = 400003
};

__attribute__ ((noinline)) double
dot (const double *a, const double *b, long n)
{
  double sum = 0;
  for (long i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

int
main (void)
{
  double *a = malloc (N * sizeof *a), *b = malloc (N * sizeof *b);
  if (!a || !b)
    return 1;
  for (long i = 0; i < N; i++)
    {
      a[i] = (i % 2 ? -1.0 : 1.0) / (3 + i % 101);
      b[i] = 1.0 / (7 + i % 89);
    }
  for (long n = N; n > 0; n = n * 9 / 10)
    printf ("%ld %a\n", n, dot (a, b, n));
  free (a);
  free (b);
  return 0;
}
