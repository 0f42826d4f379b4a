/* Loops whose dependences are known.  The comment on each names the pattern
   that the report must find, or lists those that it may.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPAQUE __attribute__ ((noipa))

enum
{
  COUNT = 200,
  WIDTH = 16
};

struct node
{
  struct node *next;
  double value;
};

static double a[COUNT + 1], b[COUNT + 1], grid[COUNT][WIDTH], total, shared;
static double scratch[WIDTH];
static char bytes[COUNT + 1];
static int order[COUNT], bins[WIDTH];
static struct node nodes[COUNT];
static jmp_buf escape;

/* In other.c.  */
double advance (double *state);
void add_to (double *sum, double term);

OPAQUE static double
work (double x)
{
  for (int i = 0; i < WIDTH; i++) /* serial */
    x = sin (x) + 1;
  return x;
}

OPAQUE static void
independent (int n)
{
  for (int i = 0; i < n; i++) /* do-all */
    a[i] = b[i] + b[i + 1];
  for (int i = 0; i < n; i++) /* do-all */
    b[i] = 0;
  for (int i = 0; i < n; i++) /* do-all */
    bytes[i] = (char)(bytes[i] + i);
  for (int i = 0; i < n; i++) /* do-all */
    a[order[i]] = work (a[order[i]]);
}

OPAQUE static double
through_frame (double x)
{
  double local[2] = { x, 0 };
  advance (local);
  return local[0] + local[1];
}

OPAQUE static void
reused_storage (int n, int width)
{
  for (int i = 0; i < n; i++) /* do-all */
    a[i] = through_frame (a[i]);
  for (int i = 0; i < n; i++) /* do-all */
    {
      double *cell = calloc (1, sizeof *cell);
      b[i] = advance (cell);
      free (cell);
    }
  for (int i = 0; i < n; i++) /* do-all */
    {
      for (int j = 0; j < width; j++) /* do-all */
        scratch[j] = a[i] + j;
      for (int j = 0; j < width; j++) /* do-all */
        grid[i][j] = scratch[width - 1 - j];
    }
}

OPAQUE static double
reductions (int n)
{
  double sum = 0, most = 0;
  for (int i = 0; i < n; i++) /* reduction */
    sum += a[i];
  for (int i = 0; i < n; i++) /* reduction */
    if (b[i] > most)
      most = b[i];
  for (int i = 0; i < n; i++) /* reduction */
    bins[order[i] % WIDTH]++;
  for (int i = 0; i < n; i++) /* reduction */
    add_to (&total, a[i]);
  return sum + most;
}

OPAQUE static void
pipelines (int n)
{
  for (struct node *node = nodes; node; node = node->next) /* pipeline */
    node->value = work (node->value);
  for (int i = 0; i < n; i++) /* pipeline */
    a[i] = work (rand () % WIDTH);
}

OPAQUE static void
recurrences (int n, int width)
{
  for (int i = 0; i < n; i++) /* serial */
    a[i + 1] = a[i] * 0.5 + 1;
  for (int i = 0; i < n; i++) /* serial */
    a[i] = a[i + 1] * 0.5;
  for (int i = 0; i < n; i++) /* serial */
    bytes[i + 1] = (char)(bytes[i] ^ bytes[i + 1]);
  for (int i = 0; i < n; i++) /* serial */
    b[i] = advance (&shared);
  for (int i = 1; i < n; i++)       /* serial */
    for (int j = 0; j < width; j++) /* do-all */
      grid[i][j] = grid[i - 1][j] + 1;
  for (int i = 1; i < n; i++) /* serial */
    memcpy (grid[i], grid[i - 1], width * sizeof (double));
}

/* Their addresses are known beforehand, so they are followed all at once.  */
OPAQUE static void
strides (double *to, const double *from, double *sum, int n)
{
  for (int i = n; i-- > 0;) /* do-all */
    to[i] = from[i] * 0.5;
  for (int i = n; i-- > 1;) /* serial */
    to[i] = from[i - 1] * 0.5;
  for (int i = 0; i < n; i += 2) /* do-all */
    to[i] = from[i + 1] * 0.5;
  for (int i = 0; i < n - 2; i += 2) /* serial */
    to[i + 2] = from[i] * 0.5;
  for (int i = 0; i < n; i++) /* reduction */
    *sum += from[i];
  for (int i = 0; i < n; i++) /* serial */
    to[i] = from[i] + from[WIDTH];
}

/* Each of these looks like a reduction, or like scratch.  */
OPAQUE static double
impostors (int n, int width)
{
  double sum = 0, last = 0;
  for (int i = 0; i < n; i++) /* serial */
    b[i] = sum += a[i];
  for (int i = 0; i < n; i++) /* serial */
    sum = a[i] > 1 ? 0 : sum + a[i];
  for (int i = 0; i < n; i++) /* serial */
    {
      b[i] = last;
      last = a[i];
    }
  for (int i = 0; i < n; i++) /* serial pipeline */
    {
      add_to (&total, a[i]);
      b[i] = total;
    }
  for (int i = 0; i < n; i++) /* serial */
    grid[order[i] % width][0] = i;
  for (int i = 0; i < n; i++) /* serial pipeline */
    {
      for (int j = 0; j < width; j++) /* reduction */
        sum += scratch[j];
      if (i == n / 2)
        scratch[order[0] % width] = 1;
    }
  return sum + grid[1][0];
}

OPAQUE static void
leave_at (int i, int last)
{
  if (i == last)
    longjmp (escape, 1);
}

OPAQUE static int
compare (const void *one, const void *other)
{
  return *(const int *)one - *(const int *)other;
}

OPAQUE static int
exits_and_strangers (int n)
{
  int i = 0;
  while (i < n && work (a[i]) < 100) /* serial */
    i++;
  for (int k = 0; k < n; k++) /* unknown */
    qsort (bins, 2, sizeof *bins, compare);
  return i;
}

OPAQUE static void
jump (int n)
{
  for (int i = 0; i < n; i++) /* do-all */
    leave_at (i, n / 2);
}

int
main (void)
{
  for (int i = 0; i < COUNT; i++) /* do-all */
    {
      order[i] = i * 7 % COUNT;
      nodes[i].next = &nodes[i + 1];
    }
  nodes[COUNT - 1].next = NULL;
  if (!setjmp (escape))
    jump (COUNT);
  independent (COUNT);
  reused_storage (COUNT, WIDTH);
  printf ("%a\n", reductions (COUNT));
  pipelines (COUNT);
  strides (a, a, &total, COUNT);
  recurrences (COUNT, WIDTH);
  printf ("%a\n", impostors (COUNT, WIDTH));
  printf ("%d %d %a\n", exits_and_strangers (COUNT), bytes[COUNT], b[1]);
}
