/* Loops that read their indices ahead, from arrays that end with the last one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <stdlib.h>

enum
{
  LENGTH = 3001,
  WIDTH = 5
};

OPAQUE double
forwards (const double *table, const int *index, int count)
{
  double sum = 0;
  /* { dg-optimized "later indices" .+1 } */
  for (int i = 0; i < count; i++)
    sum += weigh (table[index[i]]);
  return sum;
}

OPAQUE double
backwards (const double *table, const int *first, const int *end)
{
  double sum = 0;
  /* { dg-optimized "later indices" .+1 } */
  while (end != first)
    sum += weigh (table[*--end]);
  return sum;
}

OPAQUE double
by_groups (const double *table, const int *index, int count, int width)
{
  double sum = 0;
  /* { dg-optimized "later indices" .+1 } */
  for (int i = 0; i < count; i++)
    {
      double product = 1;
      for (int j = 0; j < width; j++)
        product *= table[index[i * width + j]];
      sum += weigh (product);
    }
  return sum;
}

OPAQUE double
by_rows (const double *table, const int *index, const int *start, int count)
{
  double sum = 0;
  /* { dg-optimized "later indices" .+1 } */
  for (int i = 0; i < count; i++)
    {
      double row = 0;
      for (int k = start[i]; k < start[i + 1]; k++)
        row += table[index[k]];
      sum += weigh (row);
    }
  return sum;
}

struct rows
{
  const int *index, *start;
};

/* The array is found anew for each row that is not empty.  */
OPAQUE double
by_held_rows (const double *table, const struct rows *rows, int count)
{
  double sum = 0;
  /* { dg-optimized "later indices" .+1 } */
  for (int i = 0; i < count; i++)
    {
      double row = 0;
      for (int k = rows->start[i]; k < rows->start[i + 1]; k++)
        row += table[rows->index[k]];
      sum += weigh (row);
    }
  return sum;
}

/* The rows before CHANGE are in a shorter array than the rest.  */
OPAQUE double
by_changing_rows (const double *table, struct rows *rows, int count,
                  int change, const int *longer)
{
  double sum = 0;
  for (int i = 0; i < count; i++)
    {
      double row = 0;
      if (i == change)
        rows->index = longer;
      for (int k = rows->start[i]; k < rows->start[i + 1]; k++)
        row += table[rows->index[k]];
      sum += weigh (row);
    }
  return sum;
}

OPAQUE double
by_lists (const double *table, int *const *lists, int count, int width)
{
  double sum = 0;
  /* { dg-optimized "later indices" .+1 } */
  for (int i = 0; i < count; i++)
    {
      double row = 0;
      for (int j = 0; j < width; j++)
        row += table[lists[i][j]];
      sum += weigh (row);
    }
  return sum;
}

/* The count says nothing of where these two stop reading.  */
OPAQUE double
to_a_mark (const double *table, const int *index, int most)
{
  double sum = 0;
  for (int i = 0; i < most && index[i] >= 0; i++)
    sum += weigh (table[index[i]]);
  return sum;
}

OPAQUE double
only_the_first (const double *table, const int *index, int count, int groups)
{
  double sum = 0;
  for (int i = 0; i < count; i++)
    for (int j = 0; i < groups && j < WIDTH; j++)
      sum += weigh (table[index[i * WIDTH + j]]);
  return sum;
}

SEQUENTIAL static int *
make_indices (int count)
{
  int *const index = malloc (count * sizeof *index);
  for (int i = 0; i < count; i++)
    index[i] = (int)(keys[i + count] % COUNT);
  return index;
}

SEQUENTIAL int
main (void)
{
  static int *lists[LENGTH], start[LENGTH + 1];
  int *const index = make_indices (LENGTH);
  for (int i = 0; i < LENGTH; i++)
    {
      lists[i] = make_indices (WIDTH + i % 2);
      start[i + 1] = 3 * i < LENGTH ? 3 * i : LENGTH;
    }
  show_real (forwards (values, index, LENGTH));
  show_real (backwards (values, index, index + LENGTH));
  show_real (by_groups (values, index, LENGTH / WIDTH, WIDTH));
  show_real (by_rows (values, index, start, LENGTH));
  show_real (by_held_rows (values, &(struct rows){ index, start }, LENGTH));
  struct rows changing = { lists[0], start };
  show_real (by_changing_rows (values, &changing, LENGTH, 2, index));
  show_real (by_lists (values, lists, LENGTH, WIDTH));
  show_real (only_the_first (values, index, LENGTH, LENGTH / WIDTH));
  index[LENGTH - 1] = -1;
  show_real (to_a_mark (values, index, 2 * LENGTH));
  free (index);
}
