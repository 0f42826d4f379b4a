/* Random numbers, from the upper half of a linear congruential generator.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/random.h"

#include <assert.h>

constexpr uint64_t multiplier = 6364136223846793005u;
constexpr uint64_t increment = 1442695040888963407u;

constexpr int HALF_BITS = 32;

static uint64_t state;

/* Advance the stream, and return its better half.  */
static uint32_t
advance (void)
{
  state = state * multiplier + increment;
  return state >> HALF_BITS;
}

/* Mix WORD into the state, so that close words give unrelated streams.  */
static void
absorb (uint64_t word)
{
  state ^= word;
  advance ();
  state ^= state >> HALF_BITS;
  advance ();
}

void
random_start (uint64_t seed, unsigned number)
{
  state = 0;
  absorb (seed);
  absorb (number);
}

unsigned
random_below (unsigned limit)
{
  assert (limit > 0);
  return advance () % limit;
}

unsigned
random_between (unsigned low, unsigned high)
{
  return low + random_below (high - low + 1);
}

bool
one_in (unsigned odds)
{
  return random_below (odds) == 0;
}
