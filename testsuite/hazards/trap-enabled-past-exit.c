/* Division by zero is set to raise SIGFPE, and only elements past the exit
 * would divide by zero.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "hazard.h"
#include <fenv.h>

enum
{
  N = 60000,
  MATCH = 41003
};
double in[N];

OPAQUE static int
search (void)
{
  int i = 0;
  while (i < N && converge (1 / in[i]) < 1000)
    i++;
  return i;
}

int
main (void)
{
  for (int i = 0; i <= MATCH; i++)
    in[i] = i == MATCH ? 1e-6 : 1 + i % 5;
  feenableexcept (FE_DIVBYZERO | FE_INVALID);
  show_value ("match", search ());
  return 0;
}
