/* A touch in a loop, and whether two of them can meet in any two iterations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/body.h"
#include "plugin/analysis/touch.h"

namespace dswp
{

struct access
{

  access (const loop_body &body, gimple *in, unsigned number,
          const touch &what);

  /* Whether it may be in VARIABLE, as any type.  */
  bool may_be_in (tree variable) const;
  bool may_be_errno () const;
  /* Whether its statement could be given another address for it, and the
     program not notice.  */
  bool can_be_moved () const;

  gimple *statement;
  unsigned node;
  touch made;
  /* See struct origin.  */
  tree root;
  /* What to ask GCC's oracle about.  It holds for every iteration.  */
  mutable ao_ref query;
  bool has_footprint = false;
  footprint shape = {};
  /* A footprint that includes SHAPE and is shared with neighbours, or null
     until a guard needs one.  */
  footprint *guarded = nullptr;
  /* Whether each iteration has its own copy of what it touches.  */
  bool is_private = false;
  /* Whether it is a store that may give memory a new type.  */
  bool may_change_type = false;
  /* Whether it is a load that a plan may take to be unable to fault.  */
  bool runs_ahead = false;
  /* Whether a snapshot would serve it.  */
  bool reads_snapshot = false;
  /* Whether a stop can undo it.  */
  bool is_restorable = false;
};

enum class overlap
{
  none,
  /* Only if a store changes the type of memory that the other used before.  */
  by_change_of_type,
  possible
};

overlap find_overlap (const access &one, const access &other);

/* All that BODY writes, or nothing if that is unknown.  */
std::optional<std::vector<access>> stores_in (const loop_body &body);

/* The stores among ACCESSES, of BODY, that may change ENTRIES.  */
auto_vec<const access *> writers_of (const table &entries,
                                     const loop_body &body,
                                     const vec<access> &accesses);

/* Set MAY_CHANGE_TYPE in ACCESSES.  */
void find_changes_of_type (vec<access> &accesses);

}
