/* After initstate or setstate, random keeps its state in the program's array.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "hazard.h"
#include <stdlib.h>
#include <string.h>

enum
{
  N = 50000,
  WORDS = 8
};
static int state[WORDS], saved[N][WORDS];
static uint64_t results[N];

__attribute__ ((noipa)) static void
run (void)
{
  for (int i = 0; i < N; i++)
    {
      memcpy (saved[i], state, sizeof state);
      results[i] = churn (random ());
    }
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    sum = sum * 31 + saved[i][1 + i % (WORDS - 1)] + results[i];
  show_value ("sum", sum);
}

int
main (void)
{
  struct random_data unused = { 0 };
  initstate_r (1, (char *)state, sizeof state, &unused);
  setstate ((char *)state);
  run ();
  initstate (2, (char *)state, sizeof state);
  run ();
}
