/* Footprints: all that an access touches in a loop nest, in a form that can be
   worked out before the nest runs.  In iteration I of the loop, and J of each
   inner loop, the access stays within SIZE bytes from

       BASE + OFFSET + I * STEP + sum of J * the inner step.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_ANALYSIS_FOOTPRINT_H
#define DSWP_PLUGIN_ANALYSIS_FOOTPRINT_H

#include "plugin/analysis/touch.h"

namespace dswp
{

struct dimension
{
  tree step;
  tree last_index;
};

struct footprint
{
  tree base;
  HOST_WIDE_INT offset;
  tree size;
  tree step;
  /* The inner loops in which the address moves, innermost first.  */
  unsigned inner_count;
  dimension inner[DSWP_MAX_DIMENSIONS];
  /* Whether it may hold bytes that the access, if it runs, does not touch.  */
  bool is_loose;
};

/* The address of MADE and the most bytes that it touches there, as expressions
   of the statement's operands.  Return false if either is unknown.  */
bool locate (const touch &made, tree *address, tree *size);

/* Find in RESULT the footprint in LOOP of MADE, which happens in BLOCK.  */
bool find_footprint (class loop *loop, basic_block block, const touch &made,
                     footprint *result);

/* Whether two footprints differ at most in offset and size.  */
bool are_parallel (const footprint &one, const footprint &other);

/* The bytes that the first iteration touches, counted from BASE.  */
struct byte_span
{
  widest_int low;
  widest_int high;
};

/* Set SPAN for SHAPE, if that is known at compile time.  */
bool constant_span (const footprint &shape, byte_span *span);

}

#endif
