/* One evaluation of a guard, and what its checks are made of.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/guard/span.h"

/* In place of the number of an iteration.  */
constexpr uintptr_t EVERY_ITERATION = UINTPTR_MAX;

struct guard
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

/* Returns false to end a scan as failed.  */
typedef bool row_visitor (void *data, struct row row);

struct dswp_extent *dswp_extent_of (const struct dswp_loop *loop,
                                    void *context, size_t footprint);

/* Whether FOOTPRINT is affine, having no table or just one pointer in it.  If
   so, describe it in SHAPE.  */
bool dswp_footprint_shape (struct guard *guard, size_t footprint,
                           struct shape *shape);

/* Call VISIT for each row of FOOTPRINT.  Return false if that fails, or if the
   tables cannot be read or are too large.  */
bool dswp_footprint_rows (struct guard *guard, size_t footprint,
                          row_visitor *visit, void *data);

/* The hull of FOOTPRINT, which is all of memory if it cannot be found.  This
   also stores it in the extent.  */
struct span dswp_footprint_hull (struct guard *guard, size_t footprint);

/* Whether a load from anywhere in SPAN would succeed.  */
bool dswp_can_read (struct guard *guard, struct span span);

/* Shorten the stretch of GUARD until no two iterations share a byte of the
   footprints ONE and OTHER, nor one by itself unless they MAY_COINCIDE.  */
void dswp_rows_compare (struct guard *guard, size_t one, size_t other,
                        bool may_coincide);

/* Whether the stream at FOOTPRINT neither uses the program's memory nor calls
   its functions: it is on a file that is not mapped, with glibc's buffer.  */
bool dswp_is_plain_stream (struct guard *guard, size_t footprint,
                           bool is_input);

/* Whether reading ahead from the stream at INPUT can neither wait for what is
   written to that at OUTPUT, nor miss it.  */
bool dswp_streams_are_apart (struct guard *guard, size_t input, size_t output);

/* Whether ADDRESS is that of errno, stdin or stdout.  */
bool dswp_is_libc_variable (uintptr_t address);

/* Whether the functions in USE are glibc's, and keep to themselves.  */
bool dswp_libc_is_plain (const struct dswp_libc_use *use);
