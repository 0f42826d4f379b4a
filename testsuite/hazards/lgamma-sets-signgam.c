/* lgamma looks like any libm call but also writes signgam, which is read
 * inside one loop and after another.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <math.h>

enum
{
  N = 40000
};
double out[N];

OPAQUE static void
signed_logs (void)
{
  for (int i = 0; i < N; i++)
    {
      double size = converge (lgamma (-0.5 - i % 7));
      out[i] = size * signgam;
    }
}

OPAQUE static void
logs (int n)
{
  for (int i = 0; i < n; i++)
    out[i] = converge (lgamma (i == n - 1 ? -0.5 : i + 1));
}

int
main (void)
{
  signed_logs ();
  show ("signed", out, sizeof out);
  for (int n = N - 3; n <= N; n++)
    {
      logs (n);
      printf ("%d\n", signgam);
    }
  return 0;
}
