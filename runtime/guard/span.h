/* The arithmetic of footprints whose addresses are affine.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/abi.h"
#include <stddef.h>

/* The addresses from LOW up to HIGH.  */
struct span
{
  uintptr_t low;
  uintptr_t high;
};

/* The iterations from FIRST up to END.  */
struct stretch
{
  uintptr_t first;
  uintptr_t end;
};

/* An extent whose address is counted from BASE.  */
struct shape
{
  const struct dswp_extent *extent;
  size_t inner_loops;
  uintptr_t base;
};

static inline bool
dswp_spans_meet (struct span one, struct span other)
{
  return one.low < other.high && other.low < one.high && one.low < one.high
         && other.low < other.high;
}

/* The least span that holds ONE and OTHER, of which either may be empty.  */
struct span dswp_span_union (struct span one, struct span other);

/* The least span that holds all that SHAPE touches in STRETCH.  */
struct span dswp_hull (struct shape shape, struct stretch stretch);

/* Whether an iteration of SHAPE touches every byte of its hull.  */
bool dswp_is_dense (struct shape shape);

/* Whether OUTER and INNER take the same steps through memory, and an iteration
   of OUTER touches all that one of INNER does.  */
bool dswp_strides_include (struct shape outer, struct shape inner);

/* The most iterations between two that share a byte of ONE and OTHER, in a
   loop of TRIPS.  */
uintptr_t dswp_shapes_lag (struct shape one, struct shape other,
                           uintptr_t trips);

/* The end of the longest start of STRETCH in which no two iterations share a
   byte of ONE and OTHER, nor one by itself unless they MAY_COINCIDE.  */
uintptr_t dswp_shapes_reach (struct shape one, struct shape other,
                             bool may_coincide, struct stretch stretch);
