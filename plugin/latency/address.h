/* Addresses, as far as prefetching needs to know them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/body.h"

namespace dswp
{

struct access;

/* An address, as a part that varies and a constant.  */
struct split_address
{
  explicit split_address (tree reference);

  /* Null if the reference has no plain address.  */
  tree base = NULL_TREE;
  HOST_WIDE_INT offset = 0;
};

/* The lowest and the highest offset that is used from some address.  */
struct field_span
{
  /* Take in OFFSET, unless that would make the span too wide to prefetch.  */
  bool add (HOST_WIDE_INT offset);
  /* Offsets that lead to each of its lines, however it is aligned.  */
  auto_vec<HOST_WIDE_INT> offsets () const;
  /* The lines that it lies in, at least.  */
  unsigned lines () const;

  HOST_WIDE_INT low, high;
};

/* Where MADE is, if it is an operand of its statement.  */
split_address address_of (const access &made);

/* Whether VALUE is a pointer, or an integer that can index more than the cache
   holds.  */
bool is_wide_index (tree value);

/* The SSA names in EXPRESSION.  */
auto_vec<tree> names_in (tree expression);

/* Whether EXPRESSION is computed from a value that goes round CYCLE.  */
bool advances_with (class loop *cycle, tree expression);

}
