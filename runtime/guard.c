/* Range guards.  Two footprints pass if their hulls are apart.  They also pass
   if they advance in step and each iteration keeps to its own slice, as in
   "a[i] += b[i]" with A equal to B, or along a row or a column of a matrix.

   An access that is never executed can have any extent, so the arithmetic is
   done in a type in which it cannot overflow.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard.h"
#include <errno.h>
#include <stddef.h>
#include <sys/param.h>

__extension__ typedef __int128 wide;

/* The addresses from LOW up to HIGH.  */
struct span
{
  wide low;
  wide high;
};

/* One footprint of a loop entry.  */
struct shape
{
  struct dswp_extent *extent;
  size_t inner_loops;
};

static struct shape
shape_of (const struct dswp_loop *loop, void *context, size_t index)
{
  const struct dswp_footprint *footprint = &loop->footprints[index];
  return (struct shape){ (void *)((char *)context + footprint->offset),
                         footprint->inner_loops };
}

static wide
magnitude (wide value)
{
  return value < 0 ? -value : value;
}

/* Widen SPAN by taking STEP up to TIMES times.  */
static void
sweep (struct span *span, intptr_t step, uintptr_t times)
{
  const wide distance = MIN (magnitude (step) * times, (wide)UINTPTR_MAX);
  if (step < 0)
    span->low -= distance;
  else
    span->high += distance;
}

/* What the first iteration of SHAPE touches, counting only the inner loops
   whose step is at most LONGEST.  */
static struct span
first_span (struct shape shape, wide longest)
{
  const struct dswp_extent *extent = shape.extent;
  /* An access that the first iterations skip may start below address 0.  */
  const wide address = (intptr_t)extent->address;
  struct span span = { address, address + extent->size };
  for (size_t index = 0; index < shape.inner_loops; index++)
    if (magnitude (extent->inner[index].step) <= longest)
      sweep (&span, extent->inner[index].step,
             extent->inner[index].last_index);
  return span;
}

static void
set_hull (struct shape shape, uintptr_t trips)
{
  struct span span = first_span (shape, UINTPTR_MAX);
  sweep (&span, shape.extent->step, trips - 1);
  /* Half of the address space is beyond any program's reach.  */
  const wide low = MIN (MAX (span.low, 0), INTPTR_MAX);
  shape.extent->low = low;
  shape.extent->length = MIN (MAX (span.high, low), INTPTR_MAX) - low;
}

static bool
hulls_are_apart (const struct dswp_extent *one,
                 const struct dswp_extent *other)
{
  return one->low + one->length <= other->low
         || other->low + other->length <= one->low;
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
keep_to_slices (struct shape one, struct shape other, uintptr_t trips)
{
  if (one.extent->step != other.extent->step)
    return false;
  const wide step = magnitude (one.extent->step);
  const struct span first = first_span (one, step);
  const struct span second = first_span (other, step);
  const wide slice
      = MAX (first.high, second.high) - MIN (first.low, second.low);
  const uintptr_t period
      = common_period (other, step, common_period (one, step, 0));
  return slice <= step && (period == 0 || step * trips <= period);
}

bool
dswp_guard_holds (const struct dswp_loop *loop, void *context, uintptr_t trips)
{
  for (size_t index = 0; index < loop->footprint_count; index++)
    {
      const struct shape shape = shape_of (loop, context, index);
      /* Stages do not see the caller's errno.  */
      if (shape.extent->address == (uintptr_t)&errno)
        return false;
      set_hull (shape, trips);
    }
  for (size_t index = 0; index < loop->check_count; index++)
    {
      const struct dswp_check *check = &loop->checks[index];
      const struct shape one = shape_of (loop, context, check->first);
      const struct shape other = shape_of (loop, context, check->second);
      if (!hulls_are_apart (one.extent, other.extent)
          && !(check->may_coincide && keep_to_slices (one, other, trips)))
        return false;
    }
  return true;
}
