/* Affine footprints.  Two pass if their hulls are apart.  They also pass if
   they advance in step and each iteration keeps to its own slice, as in
   "a[i] += b[i]" with A equal to B, or along a row or a column of a matrix.

   An access that is never executed can have any extent, so the arithmetic is
   done in a type in which it cannot overflow.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard/span.h"
#include <sys/param.h>

__extension__ typedef __int128 wide;

struct wide_span
{
  wide low;
  wide high;
};

static wide
magnitude (wide value)
{
  return value < 0 ? -value : value;
}

/* Widen SPAN by taking STEP up to TIMES times.  */
static void
widen (struct wide_span *span, intptr_t step, uintptr_t times)
{
  const wide distance = MIN (magnitude (step) * times, (wide)UINTPTR_MAX);
  if (step < 0)
    span->low -= distance;
  else
    span->high += distance;
}

/* What ITERATION of SHAPE touches, counting only the inner loops whose step is
   at most LONGEST.  */
static struct wide_span
iteration_span (struct shape shape, uintptr_t iteration, wide longest)
{
  const struct dswp_extent *extent = shape.extent;
  /* An access that the first iterations skip may start below address 0.  */
  const wide address = (intptr_t)(shape.base + extent->address
                                  + iteration * (uintptr_t)extent->step);
  struct wide_span span = { address, address + extent->size };
  for (size_t index = 0; index < shape.inner_loops; index++)
    if (magnitude (extent->inner[index].step) <= longest)
      widen (&span, extent->inner[index].step,
             extent->inner[index].last_index);
  return span;
}

struct span
dswp_span_union (struct span one, struct span other)
{
  if (one.low == one.high || other.low == other.high)
    return one.low == one.high ? other : one;
  return (struct span){ MIN (one.low, other.low), MAX (one.high, other.high) };
}

struct span
dswp_hull (struct shape shape, struct stretch stretch)
{
  if (!shape.extent->size || stretch.first == stretch.end)
    return (struct span){};
  struct wide_span span = iteration_span (shape, stretch.first, UINTPTR_MAX);
  widen (&span, shape.extent->step, stretch.end - stretch.first - 1);
  /* Half of the address space is beyond any program's reach.  */
  const wide low = MIN (MAX (span.low, 0), INTPTR_MAX);
  return (struct span){ low, MIN (MAX (span.high, low), INTPTR_MAX) };
}

bool
dswp_is_dense (struct shape shape)
{
  /* Each step must stay within what the shorter ones have covered.  */
  for (size_t index = 0; index < shape.inner_loops; index++)
    {
      const wide step = magnitude (shape.extent->inner[index].step);
      const struct wide_span covered = iteration_span (shape, 0, step - 1);
      if (step > covered.high - covered.low)
        return false;
    }
  return true;
}

bool
dswp_strides_include (struct shape outer, struct shape inner)
{
  if (outer.inner_loops != 1 || inner.inner_loops != 1)
    return false;
  const wide step = magnitude (outer.extent->inner[0].step);
  const struct wide_span big = iteration_span (outer, 0, UINTPTR_MAX);
  const struct wide_span small = iteration_span (inner, 0, UINTPTR_MAX);
  return step && step == magnitude (inner.extent->inner[0].step)
         && big.low <= small.low && small.high <= big.high
         && (small.low - big.low) % step + inner.extent->size
                <= outer.extent->size;
}

/* The greatest common divisor of PERIOD and of the inner steps of SHAPE that
   are longer than STEP.  */
static uintptr_t
common_period (struct shape shape, wide step, uintptr_t period)
{
  for (size_t index = 0; index < shape.inner_loops; index++)
    {
      const struct dswp_dimension *inner = &shape.extent->inner[index];
      uintptr_t other = magnitude (inner->step);
      if (other <= step || inner->last_index == 0)
        continue;
      while (other)
        {
          const uintptr_t rest = period % other;
          period = other;
          other = rest;
        }
    }
  return period;
}

/* Whether ONE and OTHER meet only within an iteration.  Short inner steps must
   stay in the iteration's slice, and long ones must jump over all slices.  */
static bool
keep_to_slices (struct shape one, struct shape other, struct stretch stretch)
{
  if (one.extent->step != other.extent->step)
    return false;
  const wide step = magnitude (one.extent->step);
  const struct wide_span first = iteration_span (one, stretch.first, step);
  const struct wide_span second = iteration_span (other, stretch.first, step);
  const wide slice
      = MAX (first.high, second.high) - MIN (first.low, second.low);
  const uintptr_t period
      = common_period (other, step, common_period (one, step, 0));
  return slice <= step
         && (period == 0 || step * (stretch.end - stretch.first) <= period);
}

static bool
shapes_pass (struct shape one, struct shape other, bool may_coincide,
             struct stretch stretch)
{
  return !dswp_spans_meet (dswp_hull (one, stretch),
                           dswp_hull (other, stretch))
         || (may_coincide && keep_to_slices (one, other, stretch));
}

uintptr_t
dswp_shapes_lag (struct shape one, struct shape other, uintptr_t trips)
{
  const wide step = magnitude (one.extent->step);
  if (shapes_pass (one, other, true, (struct stretch){ 0, trips }))
    return 0;
  if (!step || one.extent->step != other.extent->step)
    return trips;
  const struct wide_span first = iteration_span (one, 0, UINTPTR_MAX);
  const struct wide_span second = iteration_span (other, 0, UINTPTR_MAX);
  const wide width = MAX (first.high - second.low, second.high - first.low);
  return MIN ((width - 1) / step, trips);
}

uintptr_t
dswp_shapes_reach (struct shape one, struct shape other, bool may_coincide,
                   struct stretch stretch)
{
  if (shapes_pass (one, other, may_coincide, stretch))
    return stretch.end;
  uintptr_t passes = stretch.first, fails = stretch.end;
  while (fails - passes > 1)
    {
      stretch.end = passes + (fails - passes) / 2;
      *(shapes_pass (one, other, may_coincide, stretch) ? &passes : &fails)
          = stretch.end;
    }
  return passes;
}
