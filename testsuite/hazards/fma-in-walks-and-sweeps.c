/* Products that may be fused, in a recursive walk, in time steps, and beside a
   stride that is kept in memory.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* flags: -march=native */

#include "hazard.h"

enum
{
  N = 96
};

struct tree
{
  struct tree *left, *right;
  double value;
} trees[N * N];
double grid[N][N], sums[N];

struct matrix
{
  int rows, stride;
  double *cells;
  unsigned char *marks;
};

static double
weigh (const struct tree *tree, double scale)
{
  if (!tree)
    return 0.1;
  const double own = converge (tree->value) * scale;
  return weigh (tree->left, scale * 0.9) * 0.7 + own
         + weigh (tree->right, scale) * 0.3;
}

OPAQUE static void
relax (int steps, int count, double weight)
{
  for (int step = 0; step < steps; step++)
    for (int i = 1; i < count; i++)
      for (int j = 1; j < count; j++)
        grid[i][j] = weight * grid[i - 1][j] + 0.3 * grid[i + 1][j]
                     + 0.21 * grid[i][j - 1] + 0.19 * grid[i][j + 1];
}

OPAQUE static void
relax_columns (int steps, int count, double weight)
{
  for (int step = 0; step < steps; step++)
    for (int i = 1; i < count; i++)
      for (int j = 0; j < N; j++)
        grid[i][j] = weight * grid[i - 1][j] + 0.7 * grid[i + 1][j];
}

OPAQUE static void
norms (const struct matrix *matrix)
{
  for (int i = 0; i < matrix->rows; i++)
    {
      double sum = 0;
      for (int j = 0; j < matrix->stride; j++)
        sum += matrix->cells[i * matrix->stride + j] * grid[1][j];
      matrix->marks[i] = sum > 1;
      sums[i] = sum;
    }
}

int
main (void)
{
  static unsigned char marks[N];
  static double cells[N * N];
  for (int i = 0; i < N * N; i++)
    {
      cells[i] = grid[i / N][i % N] = churn (i) % 1000 / 997.0;
      trees[i] = (struct tree){ 2 * i + 1 < N * N ? &trees[2 * i + 1] : NULL,
                                2 * i + 2 < N * N ? &trees[2 * i + 2] : NULL,
                                cells[i] };
    }
  printf ("%a\n", weigh (trees, 1.1));
  relax (20, N - 1, 0.3);
  relax_columns (20, N - 1, 0.3);
  show ("grid", grid, sizeof grid);
  norms (&(struct matrix){ N, N - 1, cells, marks });
  show ("sums", sums, sizeof sums);
  return 0;
}
