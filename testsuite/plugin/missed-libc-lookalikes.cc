/* Only libc's own functions are taken for those in the table, and only the
   standard conversions for plain.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fplugin-arg-dswp-force -w" } */

#include "libc-lookalikes.h"
#include <cstdio>

double
overloaded (generator &source, int count)
{
  double sum = 0;
  /* { dg-missed "whose effects are unknown" .+1 } */
  for (int i = 0; i < count; i++)
    sum += 1 / (random (source) + i);
  return sum;
}

double
of_another_type (int count)
{
  double sum = 0;
  /* { dg-missed "whose effects are unknown" .+1 } */
  for (int i = 0; i < count; i++)
    sum += 1 / (lrand48 () + i);
  return sum;
}

void
counts_output (char (*text)[32], int *lengths, int count)
{
  /* { dg-missed "uses a format" .+1 } */
  for (int i = 0; i < count; i++)
    snprintf (text[i], 32, "%d%w32n", i, &lengths[i]);
}

long
scans_a_set (char (*text)[32], int count)
{
  long sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    sum += sscanf (text[i], "%*[^]%n]");
  return sum;
}
