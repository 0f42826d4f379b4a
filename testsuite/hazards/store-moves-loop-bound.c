/* The body stores through a pointer that turns out to reach the bound, the
 * sentinel or the index array of its own loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 40000
};
int cells[N + 1];

OPAQUE static int
bounded (int *to, const int *bound)
{
  int i = 0;
  for (; i < *bound; i++)
    to[i] = churn (i) % 100;
  return i;
}

OPAQUE static int
terminated (int *to, const int *from)
{
  int i = 0;
  for (; from[i]; i++)
    to[i] = i == N - 900 ? 0 : 1 + churn (i) % 100;
  return i;
}

OPAQUE static void
scatter (int *to, const int *index)
{
  for (int i = 0; i < N; i++)
    to[index[i]] = churn (i) % N;
}

int
main (void)
{
  cells[N - 5000] = N;
  show_value ("bound", bounded (cells, &cells[N - 5000]));
  for (int i = 0; i < N; i++)
    cells[i] = i + 1;
  show_value ("sentinel", terminated (cells + 1, cells));
  scatter (cells, cells);
  show ("cells", cells, sizeof cells);
  return 0;
}
