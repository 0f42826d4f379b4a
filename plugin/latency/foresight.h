/* The cache misses that a loop can be expected to have, and how to see them
   coming.  Nothing here can change a result.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/latency/address.h"

namespace dswp
{

struct candidate;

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
  auto_vec<pointee> pointees;
  /* For a recursive walk, the offsets of the children that it visits later. */
  auto_vec<HOST_WIDE_INT> siblings;
};

/* Accesses whose address follows from one of a stream of indices.  */
struct gather
{
  /* The load of the index, and the bytes from one index to the next.  */
  gimple *index;
  HOST_WIDE_INT step;
  /* The furthest index that may be read; see reach.h.  */
  tree last;
  /* In terms of that index, and of values that stay the same meanwhile.  */
  tree address;
  field_span fields;
  gimple *first_use;
  /* By the end of this block, the loop has all of those.  */
  basic_block block;
};

struct foresight
{
  chase walk;
  auto_vec<gather> gathers;
  /* The stores that put a node aside for later, as on a tree walk's stack.  */
  auto_vec<gimple *> postponements;
};

/* These fill in the foresight of LOOP, and mark the nodes that miss.  */
void find_chase (candidate &loop);
void find_gathers (candidate &loop);

/* The scattered cache lines that one iteration of CYCLE, which is LOOP or one
   inside it, is expected to touch.  */
double scattered_lines (const candidate &loop, class loop *cycle);

}
