/* A touch in a loop, and whether two of them can meet in any two iterations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/body.h"
#include "plugin/analysis/touch.h"

namespace dswp
{

struct access : touch
{
  access (const loop_body &body, gimple *in, unsigned number,
          const touch &what);

  /* The variable that it is known to be in, or null.  */
  tree variable () const { return root && VAR_P (root) ? root : NULL_TREE; }
  bool is_stream () const
  {
    return where == realm::input || where == realm::output;
  }
  /* Whether it may be in OBJECT, a variable, as any type.  */
  bool may_be_in (tree object) const;
  bool may_be_errno () const;
  /* Whether its statement could be given another address for it, and the
     program not notice.  */
  bool can_be_moved () const;

  gimple *statement;
  unsigned node;
  /* See struct origin.  */
  tree root;
  /* What to ask GCC's oracle about.  It holds for every iteration.  */
  mutable ao_ref query;
};

enum class overlap
{
  none,
  /* Only if a store changes the type of memory that the other used before.  */
  by_change_of_type,
  possible
};

overlap find_overlap (const access &one, const access &other);

/* Whether LOAD shows that the memory of STORE has its type already: it comes
   first, and reads the same place or another member of the same structure.  */
bool shows_type (const access &load, const access &store);

/* An access that stands for loading ENTRIES in BODY.  */
access reader_of (const table &entries, const loop_body &body);

/* All that a loop writes.  */
struct loop_stores
{
  explicit loop_stores (const loop_body &body);

  bool are_known = true;
  bool set_errno = false;
  std::vector<access> all;
};

}
