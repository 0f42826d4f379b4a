/* The cache misses that a loop can be expected to have, and how to see them
   coming.  Nothing here can change a result.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/facts.h"

namespace dswp
{

/* The lowest and the highest offset that is used from some address.  */
struct field_span
{
  /* Take in OFFSET, unless that would make the span too wide to prefetch.  */
  bool add (HOST_WIDE_INT offset);

  HOST_WIDE_INT low, high;
};

/* A pointer that a walk follows, and the fields that it uses behind that.  */
struct pointee
{
  /* The load that gives the pointer, or null for the node itself.  */
  gimple *load;
  field_span fields;
};

/* A walk from node to node, for which a trail can be kept.  */
struct chase
{
  /* The load of the next node, or null if the loop is no walk.  */
  gimple *link = nullptr;
  /* The address of the present node.  */
  tree node = NULL_TREE;
  /* The node, and then its payloads.  */
  std::vector<pointee> pointees;
  /* For a recursive walk, the offsets of the children that it visits later. */
  std::set<HOST_WIDE_INT> siblings;
};

/* Accesses whose address follows from one of a stream of indices.  */
struct gather
{
  /* The load of the index, and the bytes from one index to the next.  */
  gimple *index;
  HOST_WIDE_INT step;
  /* The furthest address in the same array that the loop is known to read.  */
  tree last;
  /* In terms of that index, and of values that stay the same meanwhile.  */
  tree address;
  field_span fields;
  gimple *first_use;
  /* By the end of this block, the loop has all of those.  */
  basic_block block;
};

struct expected_misses
{
  bool is_empty () const { return !walk.link && gathers.empty (); }
  /* The flags of a node for the miss, if any, that STATEMENT has.  */
  unsigned flags_of (const gimple *statement) const;
  /* The scattered cache lines that one iteration of CYCLE, which is the loop
     or one inside it, is expected to touch.  */
  double scattered_lines (class loop *cycle) const;

  chase walk;
  std::vector<gather> gathers;
  /* The stores that put a node aside for later, as on a tree walk's stack.  */
  std::vector<gimple *> postponements;
};

expected_misses expect_misses (const loop_facts &loop);

/* Its parts.  */
void find_chase (const loop_facts &loop, expected_misses &misses);
std::vector<gather> find_gathers (const loop_facts &loop);

/* The furthest address, in the same array, that LOAD of BODY is known to come
   to by steps of STEP bytes; or null.  It is in terms of values that stay the
   same in the loop of LOAD, and may itself load.  */
tree last_address (const loop_body &body, gimple *load, HOST_WIDE_INT step);

/* Whether STATEMENT could be vectorized if it were parted from the walk and
   the gathers of LOOP, which keep the plain build from that.  */
bool is_dense (const loop_facts &loop, gimple *statement);

/* Whether VALUE is a pointer, or an integer that can index more than the cache
   holds.  */
bool is_wide_index (tree value);

/* Whether EXPRESSION is computed from a value that goes round CYCLE, of BODY.
 */
bool advances_with (const loop_body &body, class loop *cycle, tree expression);

}
