/* Evaluating a loop's checks.  Each one shortens the stretch that the next one
   looks at, so a loop whose iterations meet only here and there, or only at a
   long distance, is run as several pipelines, one after another.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard/guard.h"
#include "runtime/guard/checks.h"
#include <sys/param.h>

/* Memory is checked to be readable about this many bytes ahead.  */
constexpr int READABLE_WINDOW = 8 << 20;
/* It is not checked if one iteration spans more than this.  */
constexpr int WIDEST_READABLE = 256 << 20;

static void
keep_apart (struct guard *guard, const struct dswp_check *check)
{
  const bool may_coincide = check->kind == DSWP_CHECK_IN_STEP;
  struct shape one, other;
  if (dswp_footprint_shape (guard, check->first, &one)
      && dswp_footprint_shape (guard, check->second, &other))
    guard->stretch.end
        = dswp_shapes_reach (one, other, may_coincide, guard->stretch);
  else
    dswp_rows_compare (guard, check->first, check->second, may_coincide);
}

/* Whether the FIRST footprints of all checks that cover WANTED, together, hold
   every byte of it.  */
static bool
is_covered (struct guard *guard, size_t wanted)
{
  const struct dswp_loop *loop = guard->loop;
  struct span left = dswp_footprint_hull (guard, wanted);
  for (size_t index = 0; index < loop->check_count && left.low < left.high;)
    {
      const struct dswp_check *check = &loop->checks[index++];
      struct shape shape, part;
      if (check->kind != DSWP_CHECK_COVERS || check->second != wanted
          || !dswp_footprint_shape (guard, check->first, &shape))
        continue;
      if (dswp_footprint_shape (guard, wanted, &part)
          && dswp_strides_include (shape, part))
        return true;
      const struct span cover = dswp_hull (shape, guard->stretch);
      if (dswp_is_dense (shape) && cover.low <= left.low
          && left.low < cover.high)
        {
          left.low = cover.high;
          index = 0;
        }
    }
  return left.low >= left.high;
}

static bool
is_readable (struct guard *guard, size_t footprint)
{
  struct stretch *stretch = &guard->stretch;
  const intptr_t step
      = dswp_extent_of (guard->loop, guard->context, footprint)->step;
  const uintptr_t window
      = step
            ? READABLE_WINDOW / (step < 0 ? -(uintptr_t)step : (uintptr_t)step)
            : UINTPTR_MAX - 1;
  stretch->end
      = stretch->first + MIN (stretch->end - stretch->first, window + 1);
  const struct span hull = dswp_footprint_hull (guard, footprint);
  return hull.low && hull.low < hull.high
         && hull.high - hull.low <= WIDEST_READABLE
         && dswp_can_read (guard, hull);
}

/* Raise the lag of the grid for CHECK, unless it would leave no overlap.  */
static bool
lags_little (struct guard *guard, const struct dswp_check *check)
{
  struct dswp_wavefront *grid = guard->context;
  struct shape one, other;
  if (!dswp_footprint_shape (guard, check->first, &one)
      || !dswp_footprint_shape (guard, check->second, &other))
    return false;
  const uintptr_t lag = dswp_shapes_lag (one, other, grid->rows);
  grid->lag = MAX (grid->lag, lag);
  return lag < grid->rows / 2;
}

/* Apply CHECK, and return false if it leaves nothing.  */
static bool
apply (struct guard *guard, const struct dswp_check *check)
{
  switch ((enum dswp_check_kind)check->kind)
    {
    case DSWP_CHECK_APART:
    case DSWP_CHECK_IN_STEP:
      keep_apart (guard, check);
      return guard->stretch.first < guard->stretch.end;
    case DSWP_CHECK_COVERS:
      return is_covered (guard, check->second);
    case DSWP_CHECK_WATCHED:
      dswp_footprint_hull (guard, check->first);
      return true;
    case DSWP_CHECK_READABLE:
      return is_readable (guard, check->first);
    case DSWP_CHECK_NOT_IN_LIBC:
      return !dswp_is_libc_variable (
          dswp_footprint_hull (guard, check->first).low);
    case DSWP_CHECK_INPUT:
    case DSWP_CHECK_OUTPUT:
      return dswp_is_plain_stream (guard, check->first,
                                   check->kind == DSWP_CHECK_INPUT);
    case DSWP_CHECK_STREAMS_APART:
      return dswp_streams_are_apart (guard, check->first, check->second);
    case DSWP_CHECK_LAGS:
      return lags_little (guard, check);
    }
  return false;
}

uintptr_t
dswp_guard_reach (const struct dswp_loop *loop, void *context, uintptr_t first,
                  uintptr_t end)
{
  if (!dswp_libc_is_plain (&loop->libc))
    return first;
  if (!loop->footprint_count)
    return end;
  struct guard guard = { loop, context, .stretch = { first, end } };
  for (size_t index = 0; index < loop->check_count; index++)
    if (!apply (&guard, &loop->checks[index]))
      return first;
  for (size_t index = 0; index < loop->footprint_count; index++)
    if (!loop->footprints[index].table || loop->footprints[index].scratch)
      dswp_footprint_hull (&guard, index);
  return guard.stretch.end;
}
