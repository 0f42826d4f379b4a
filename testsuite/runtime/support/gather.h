/* A loop with a guard, a scratch area, and errno in two parallel stages.

       for (i = 0; i < trips; i++)
         {
           scratch[...] = mix (cells[sources[i]]);      LOAD, which may set
   ERANGE cells[i] = digest (scratch);                 SAVE, which may set EDOM
         }

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "runtime/abi.h"
#include "testsuite/runtime/support/traits.h"

/* What one entry is given.  */
struct gather
{
  uintptr_t trips;
  /* A set of enum trait.  */
  uintptr_t flags;
  /* Iterations read the cell of the one DISTANCE before them, or their own if
   * that is 0.  With ODDS, only one in so many does, and from at most that
   * far.  */
  uintptr_t distance;
  uintptr_t odds;
  uint64_t seed;
  /* The iterations, counted from 1, in which each stage fails; or 0.  */
  uintptr_t load_error;
  uintptr_t save_error;
  /* The bytes of the scratch area, if not just those that are used.  */
  uintptr_t scratch_size;
};

/* How the runtime went about it, in iterations.  */
struct gather_conduct
{
  bool declined;
  uintptr_t pipelined;
  uintptr_t on_workers;
  uintptr_t in_copies;
};

/* Enter a new loop with INPUT, and fail unless the cells, the scratch area and
 * errno are those of the original loop.  */
struct gather_conduct expect_exact_gather (struct gather input);

/* An input of TRIPS for a forced loop.  */
struct gather random_gather (uint64_t *seed, uintptr_t trips);
