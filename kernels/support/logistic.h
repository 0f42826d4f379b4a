/* The logistic map: a recurrence so chaotic that one wrong bit in any step
   changes the whole result.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stddef.h>

/* Return STATE, which is between 0 and 1, after STEPS steps of the map.  */
static inline double
logistic_orbit (double state, size_t steps)
{
  const double growth = 3.9;
  for (size_t step = 0; step < steps; step++)
    state = growth * state * (1 - state);
  return state;
}
