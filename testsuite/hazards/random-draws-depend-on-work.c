/* Random numbers feed costly work.  The work may draw again, reseed or end the
   loop, and the generator must be left where the plain loop leaves it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdlib.h>

enum
{
  COUNT = 5000
};
static uint32_t state = 1;

static inline uint32_t
next_number (void)
{
  return state = state * 1664525 + 1013904223;
}

/* Define NAME, which sums work on DRAW, and does ACTION after rare results. */
#define SIMULATION(NAME, DRAW, ACTION)                                        \
  OPAQUE static void NAME (void)                                              \
  {                                                                           \
    double sum = 0;                                                           \
    for (int i = 0; i < COUNT; i++)                                           \
      {                                                                       \
        uint64_t hash = churn (DRAW);                                         \
        sum += converge (hash % 1000);                                        \
        if (hash % 701 == 0)                                                  \
          ACTION;                                                             \
      }                                                                       \
    printf ("%s %a %u\n", #NAME, sum, (unsigned)DRAW);                        \
  }

SIMULATION (library_steady, rand (), sum /= 2)
SIMULATION (library_draws_again, rand (), sum += rand ())
SIMULATION (library_reseeds, rand (), srand (i))
SIMULATION (library_shares_state, rand (), sum += random ())
SIMULATION (library_stops, rand (), break)
SIMULATION (own_steady, next_number (), sum /= 2)
SIMULATION (own_draws_again, next_number (), sum += next_number ())
SIMULATION (own_stops, next_number (), break)

int
main (void)
{
  library_steady ();
  library_draws_again ();
  library_reseeds ();
  library_shares_state ();
  library_stops ();
  own_steady ();
  own_draws_again ();
  own_stops ();
  return 0;
}
