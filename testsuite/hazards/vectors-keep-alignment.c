/* Vector values enter the loop, cross between its steps and leave it; each
 * needs all its lanes and its full alignment.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* flags: -mavx2 */
#include "hazard.h"

enum
{
  N = 50000
};
typedef uint64_t lanes __attribute__ ((vector_size (32)));
typedef float reals __attribute__ ((vector_size (16)));

OPAQUE static lanes
run (char odd, lanes salt, reals *total)
{
  lanes state = salt;
  reals sum = *total;
  for (int i = 0; i < N; i++)
    {
      state = state * 5 + salt;
      lanes mixed = state ^ churn (state[i & 3] + odd);
      mixed[i & 3] = i;
      sum += __builtin_convertvector (mixed >> 40, reals);
    }
  *total = sum;
  return state;
}

int
main (void)
{
  reals total = { 0 };
  lanes state = run (1, (lanes){ 1, 2, 3, 4 }, &total);
  show ("state", &state, sizeof state);
  show ("total", &total, sizeof total);
  return 0;
}
