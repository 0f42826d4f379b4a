/* Addresses that are affine but for a term that is loaded, or that is small.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/footprint.h"

namespace dswp
{

enum class indirection
{
  none,
  /* A loaded pointer or index comes from a table, and a rising counter spans
     all that it can reach.  */
  tables,
  /* Likewise, but an index with a small range is taken to span that.  */
  ranges
};

/* Try to make the base of the last level of SHAPE affine in LOOP, by moving
   terms to a new table or to dimensions.  */
void separate_terms (class loop *loop, indirection allowed, footprint *shape);

}
