/* Snapshots of a buffer that an ordered stage refills.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc.h"

namespace dswp
{

struct candidate;

struct snapshot
{
  /* Null if the loop has none.  */
  tree variable = NULL_TREE;
  /* A node that writes it, and so is in the stage that makes the copy.  */
  unsigned writer = NO_INDEX;
  /* The copy is made in BLOCK, before STATEMENT or else at the end.  */
  basic_block block = nullptr;
  gimple *statement = nullptr;
  unsigned remedy = NO_INDEX;
};

/* Offer LOOP a snapshot of the buffer that is read most, if it has one.  */
void offer_snapshot (candidate &loop);

/* The bytes that each copy of VARIABLE takes in a block.  */
unsigned snapshot_stride (tree variable);

}
