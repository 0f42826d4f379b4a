/* After the loop errno holds the error of the last failing libm call, or its
   earlier value if no call failed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <errno.h>
#include <math.h>
#include <stdio.h>

enum
{
  N = 120000
};
static double in[N], out[N];

static double
shape (double x)
{
  double y = x;
  for (int k = 26; k > 0; k--)
    y = x + k / (1.0 + y * y);
  return y;
}

static void
run (const char *label)
{
  errno = EINTR;
  for (int i = 0; i < N; i++)
    out[i] = log (in[i]) * shape (in[i]);
  int error = errno;

  double sum = 0;
  for (int i = 0; i < N; i++)
    if (isfinite (out[i]))
      sum += out[i];
  printf ("%s: errno %d sum %a\n", label, error, sum);
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    in[i] = 0.5 + i * 1e-5;
  run ("clean");
  in[71003] = -1;
  run ("domain");
  in[72000] = 0;
  run ("domain, pole");
  in[N - 2] = -2;
  run ("domain, pole, domain");
  return 0;
}
