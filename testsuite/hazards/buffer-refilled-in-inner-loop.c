/* A buffer of random numbers is read before it is filled, between the turns of
   an inner loop that fills it, by value, and through a pointer that is chosen
   in each iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdlib.h>

enum
{
  N = 1000,
  LENGTH = 8
};

struct draws
{
  int values[LENGTH];
} draws, fixed = { { 1, 2, 3 } };

__attribute__ ((noinline)) static uint64_t
digest (const int *values)
{
  uint64_t sum = 0;
  for (int j = 0; j < LENGTH; j++)
    sum = churn (sum + values[j]);
  return sum;
}

__attribute__ ((noinline)) static uint64_t
digest_copy (struct draws copy)
{
  return digest (copy.values);
}

#define FILL(then)                                                            \
  for (int j = 0; j < length; j++)                                            \
    {                                                                         \
      draws.values[j] = rand ();                                              \
      then;                                                                   \
    }
#define ADD(term) sum = sum * 3 + (term)
#define USER(name, body)                                                      \
  OPAQUE static uint64_t name (int length, const int *other)                  \
  {                                                                           \
    uint64_t sum = 0;                                                         \
    for (int i = 0; i < N; i++)                                               \
      {                                                                       \
        body;                                                                 \
      }                                                                       \
    return sum + *other;                                                      \
  }

USER (before, ADD (digest (draws.values)); FILL ())
USER (between, FILL (ADD (digest (draws.values))))
USER (by_value, FILL (); ADD (digest_copy (draws)))
USER (chosen, FILL (); ADD (digest (i % 3 ? draws.values : fixed.values)))
USER (maybe_same, FILL (); ADD (digest (i % 3 ? draws.values : other)))
USER (
    branches, if (i % 3) {
      FILL ();
      ADD (digest (draws.values));
    } else ADD (digest (draws.values) + 1))
USER (either, if (i % 3) ADD (digest (draws.values)); else FILL ();
      ADD (digest (draws.values)))
USER (indexed, FILL ();
      ADD (churn (draws.values[churn (draws.values[0]) % LENGTH])))
USER (walked, FILL (); for (const int *p = draws.values;
                            p < other + LENGTH && p < draws.values + length;
                            p++) ADD (churn (*p)))

int
main (void)
{
  uint64_t (*const users[]) (int, const int *)
      = { before,   between, by_value, chosen, maybe_same,
          branches, either,  indexed,  walked };
  for (size_t i = 0; i < sizeof users / sizeof *users; i++)
    show_value ("sum", users[i](LENGTH - 1, draws.values));
  return 0;
}
