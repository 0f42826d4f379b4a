/* The inline feof_unlocked reads the FILE that getc changes, so it must see
   the end of the file in the right iteration.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 40000
};
uint64_t out[N];

OPAQUE static uint64_t
run (FILE *file)
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    {
      const uint64_t value = churn (getc (file));
      sum = sum * 3 + churn (value + feof_unlocked (file));
    }
  return sum;
}

int
main (void)
{
  FILE *file = tmpfile ();
  for (int i = 0; i < N / 2 + 7; i++)
    putc (i, file);
  rewind (file);
  show_value ("sum", run (file));
  return 0;
}
