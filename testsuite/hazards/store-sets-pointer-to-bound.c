/* A pointer that looks invariant is null until the loop stores to it, and only
   then is it followed to a stride.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 500
};

struct job
{
  const int *stride;
} job;
double cells[2 * N];

OPAQUE static void
fill (const int **to, const int *value, const struct job *from, int count)
{
  for (int i = 0; i < count; i++)
    {
      to[i] = value;
      double *cell = &cells[i * *from->stride];
      *cell = converge (*cell + i);
    }
}

int
main (void)
{
  static const int stride = 2;
  static const int *slots[N];
  job.stride = &stride;
  fill (slots, &stride, &job, N);
  fill (&job.stride, &stride, &job, 1);
  const int **shared = __builtin_calloc (N, sizeof (struct job));
  fill (shared, &stride, (struct job *)shared, N);
  show ("cells", cells, sizeof cells);
  return 0;
}
