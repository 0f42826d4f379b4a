/* Each iteration reads floats from its row, and stores integers over the row
   that the one before has read.  The loop also loads unrelated integers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdlib.h>

enum
{
  N = 8000,
  WIDTH = 8
};
float *sources[N];
int *targets[N];

OPAQUE static void
run (float **from, int **to, const int *bias, int width)
{
  for (int i = 0; i < N; i++)
    for (int j = 0; j < width; j++)
      to[i][j] = churn ((int)from[i][j] + bias[j]) % 1000;
}

int
main (void)
{
  static const int bias[WIDTH] = { 1, 2, 3 };
  float *pool = malloc ((N + 1) * WIDTH * sizeof *pool);
  for (int i = 0; i < (N + 1) * WIDTH; i++)
    pool[i] = i;
  for (int i = 0; i < N; i++)
    {
      sources[i] = pool + (i + 1) * WIDTH;
      targets[i] = (void *)(pool + i * WIDTH);
    }
  run (sources, targets, bias, WIDTH);
  show ("pool", pool, N * WIDTH * sizeof *pool);
  return 0;
}
