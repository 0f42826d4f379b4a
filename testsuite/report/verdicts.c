/* A loop for each verdict, and two tasks.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define APART __attribute__ ((noinline, noclone))

enum
{
  COUNT = 4000,
  ROUNDS = 12
};

struct cell
{
  struct cell *next;
  double value;
};

static double data[COUNT], copy[COUNT], *buffer;
static double temporary; /* declaration */
static int targets[COUNT];
static struct cell cells[2 * COUNT], *chains[COUNT];

APART static double
work (double x)
{
  for (int round = 0; round < ROUNDS; round++)
    x = sin (x) + 1;
  return x;
}

APART static void
spread (struct cell *cell)
{
  for (; cell->next; cell = cell->next)
    cell->next->value = work (cell->next->value + cell->value);
}

APART static void
refine (struct cell *cell)
{
  temporary = work (cell->value);
  spread (cell);
  cell->value = temporary;
}

APART static double
last_refined (void)
{
  return temporary;
}

APART static double
through_buffer (double *place, int count, double x)
{
  int filled = 0;
  do
    place[filled] = work (x + filled);
  while (place[filled++] > 0 && filled < count); /* NOLINT(*inc-dec*) */
  return place[(int)place[0] % filled];
}

APART static double
churn (double x)
{
  for (int i = 0; i < COUNT; i++) /* serial */
    x = work (x) + data[i];       /* recurrence */
  return x;
}

APART static double
loops (int count)
{
  double sum = 0;
  for (int i = 0; i < count; i++) /* pipelined */
    data[i] = work (i);
  for (int i = 0; i < count; i++) /* unproven */
    {
      refine (chains[i]);
      sum += last_refined ();
    }
  for (int i = 0; i < count; i++) /* shared-scratch */
    copy[i] = through_buffer (buffer, i % 2 + 1, data[i]);
  for (int i = 0; i < count; i++) /* rare */
    spread (chains[targets[i]]);
  return sum;
}

int
main (void)
{
  buffer = calloc (2, sizeof *buffer);
  for (int i = 0; i < COUNT; i++)
    {
      targets[i] = i % 500 == 1 ? i - 1 : i;
      chains[i] = &cells[2L * i];
      *chains[i] = (struct cell){ chains[i] + 1, i };
    }
  const double sum = loops (COUNT);
  const double one = churn (1); /* tasks */
  const double other = churn (2);
  printf ("%a %a %a %a %a\n", sum, one, other, copy[COUNT - 1],
          cells[1].value);
  free (buffer);
}
