/* A null stream means all, those in memory too, whether or not it is constant.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "hazard.h"

enum
{
  N = 50000
};
static char area[64];

__attribute__ ((always_inline)) static inline void
run (FILE *stream)
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    {
      sum += churn (area[0] + area[1] + i);
      if (i == N / 2)
        fflush (stream);
    }
  show_value ("sum", sum);
}

int
main (void)
{
  FILE *memory = fmemopen (area, sizeof area, "w"), *volatile null = NULL;
  fputc ('a', memory);
  run (NULL);
  fputc ('b', memory);
  run (null);
}
