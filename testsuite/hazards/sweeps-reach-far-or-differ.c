/* Time steps over one grid whose rows reach far, run backwards, end halfway
   through their body, share a cell, or depend on the step.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  ROWS = 200,
  STEPS = 21
};
uint64_t grid[4 * ROWS][4], other[4 * ROWS][4];

#define SWEEP(name, rows, body)                                               \
  OPAQUE static void name (uint64_t (*a)[4], uint64_t (*b)[4], long far,      \
                           long count, int steps)                             \
  {                                                                           \
    for (int step = 0; step < steps; step++)                                  \
      for                                                                     \
        rows { body; }                                                        \
  }
#define ROW(to, value)                                                        \
  for (int j = 0; j < 4; j++)                                                 \
  (to)[j] = churn ((to)[j] + (value))

SWEEP (reaching, (long i = 0; i < count; i++),
       ROW (a[i], a[i - 1][j] + a[i + far][j] + b[i][j]))
SWEEP (backward, (long i = count; i > 0; i--),
       ROW (a[i], a[i + 1][j] + a[i - far][j] + b[i][j]))
SWEEP (halfway, (long i = 0;; i++), ROW (a[i], a[i - 1][j] + a[i + 1][j]);
       if (i == count) break; ROW (b[i], b[i][j] + a[i][j] + far))
SWEEP (shared, (long i = 0; i < count; i++),
       ROW (a[i], a[i - 1][j] + a[i + 1][j] + b[far][j]))
SWEEP (stepped, (long i = 0; i < count; i++),
       ROW (a[i], a[i - 1][j] + b[i + far][j] + step))
SWEEP (mirrored, (long i = 0; i < count; i++),
       ROW (a[i], a[i - 1][j] + b[count - i][j] + far))

int
main (void)
{
  static const long reaches[] = { 1, 2, -7, 40, 99, 100, 150 };
  void (*const sweeps[]) (uint64_t (*)[4], uint64_t (*)[4], long, long, int)
      = { reaching, backward, halfway, shared, stepped, mirrored };
  for (size_t i = 0; i < sizeof sweeps / sizeof *sweeps; i++)
    {
      for (size_t k = 0; k < sizeof reaches / sizeof *reaches; k++)
        sweeps[i](grid + ROWS, (k % 2 ? grid + 3 : other) + ROWS, reaches[k],
                  ROWS - 160 * (k > 5), STEPS);
      sweeps[i](grid + ROWS, other + ROWS, 1, 0, STEPS);
      show ("grid", grid, sizeof grid);
      show ("other", other, sizeof other);
    }
  return 0;
}
