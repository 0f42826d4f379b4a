/* Footprints: all that an access touches in a loop nest, in a form that can be
   worked out before the nest runs.  In iteration I of the loop, and J of each
   inner loop, the access stays within SIZE bytes from

       BASE + OFFSET + I * STEP + sum of J * the inner step + SCALE * E,

   where E, if there is a table, is the pointer or index loaded from that.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/statements.h"

namespace dswp
{

struct dimension
{
  tree step;
  tree last_index;
  /* Null if it is a callee's, or only the range of an index.  */
  class loop *loop;
};

struct level
{
  auto dimensions (this auto &self)
  {
    return std::span (self.inner, self.inner_count);
  }

  tree base;
  HOST_WIDE_INT offset;
  tree size;
  tree step;
  /* The inner loops in which the address moves, innermost first.  */
  unsigned inner_count;
  dimension inner[DSWP_MAX_DIMENSIONS];
};

struct table : level
{
  HOST_WIDE_INT scale;
  /* The reference that loads an entry.  See struct touch.  */
  tree reference;
  bool is_direct;
};

struct footprint : level
{
  auto used_tables (this auto &self)
  {
    return std::span (self.tables, self.table_count);
  }

  /* Each is the table of the one before, and the first of the footprint.  */
  unsigned table_count;
  table tables[DSWP_MAX_TABLES];
  /* Whether it may hold bytes that the access would not touch if it ran in
     every iteration of every loop.  */
  bool is_loose;
  /* It does so if this holds, and otherwise never runs.  Null if unknown.  */
  tree runs_if;
  /* See struct dswp_footprint.  */
  unsigned scratch;
};

/* The footprint of SIZE bytes at ADDRESS, outside any loop.  */
footprint footprint_at (tree address, tree size);

/* Level number INDEX of SHAPE, where 0 is SHAPE itself and 1 its table.  */
level &level_of (footprint &shape, unsigned index);
const level &level_of (const footprint &shape, unsigned index);

/* The places in SHAPE that hold expressions.  */
auto_vec<tree *> expressions_of (footprint &shape);

/* Whether two footprints differ at most in their own offset and size.  */
bool are_parallel (const footprint &one, const footprint &other);
bool are_same (const footprint &one, const footprint &other);

/* Whether SHAPE depends on the iteration of the loop.  */
bool advances (const footprint &shape);

/* The bytes that the first iteration touches, counted from BASE.  */
struct byte_span
{
  widest_int low;
  widest_int high;
};

/* Set SPAN for SHAPE, if that is known at compile time.  */
bool constant_span (const footprint &shape, byte_span *span);

}
