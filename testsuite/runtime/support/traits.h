/* A short way for tests to say what kind of loop they want.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "runtime/abi.h"

enum trait
{
  LOOP_FORCED = 1 << 0,
  LOOP_EXACT_TRIPS = 1 << 1,
  LOOP_DEEP_STACK = 1 << 2,
  LOOP_ALL_OR_NOTHING = 1 << 3,
  LOOP_FIXED_BLOCKS = 1 << 4,
  LOOP_WAVEFRONT = 1 << 5
};

/* Give LOOP the set TRAITS.  */
static inline void
set_traits (struct dswp_loop *loop, uintptr_t traits)
{
  loop->strategy = traits & LOOP_FIXED_BLOCKS ? DSWP_FIXED_BLOCKS
                   : traits & LOOP_WAVEFRONT  ? DSWP_WAVEFRONT
                                              : DSWP_PIPELINE;
  loop->is_forced = (traits & LOOP_FORCED) != 0;
  loop->has_exact_trips = (traits & LOOP_EXACT_TRIPS) != 0;
  loop->has_deep_stack = (traits & LOOP_DEEP_STACK) != 0;
  loop->is_all_or_nothing = (traits & LOOP_ALL_OR_NOTHING) != 0;
}
