/* One evaluation of a guard: finding out what its footprints touch.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/guard/span.h"

/* In place of the number of an iteration.  */
#define EVERY_ITERATION UINTPTR_MAX

struct survey
{
  const struct dswp_loop *loop;
  void *context;
  /* It shrinks as checks fail.  */
  struct stretch stretch;
  /* The pages last found to be readable.  */
  struct span readable;
  /* By footprint: whether its extent holds its hull, and whether its rows rise
     through memory without overlapping.  */
  bool is_measured[DSWP_MAX_FOOTPRINTS];
  bool is_rising[DSWP_MAX_FOOTPRINTS];
};

/* Some bytes that a footprint touches, and in which iteration.  */
struct row
{
  struct span span;
  uintptr_t iteration;
};

/* Returns false to end a walk as failed.  */
typedef bool row_visitor (void *data, struct row row);

struct dswp_extent *dswp_extent_of (const struct dswp_loop *loop,
                                    void *context, size_t footprint);

/* Whether FOOTPRINT is affine, having no table or just one pointer in it.  If
   so, describe it in SHAPE.  */
bool dswp_survey_shape (struct survey *survey, size_t footprint,
                        struct shape *shape);

/* Call VISIT for each row of FOOTPRINT.  Return false if that fails, or if the
   tables cannot be read or are too large.  */
bool dswp_survey_rows (struct survey *survey, size_t footprint,
                       row_visitor *visit, void *data);

/* The hull of FOOTPRINT, which is all of memory if it cannot be found.  This
   also stores it in the extent.  */
struct span dswp_survey_hull (struct survey *survey, size_t footprint);

/* Whether a load from anywhere in SPAN would succeed.  */
bool dswp_survey_can_read (struct survey *survey, struct span span);
