/* Appending code to an unfinished basic block of the current function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/codegen/context.h"

namespace dswp
{

class emitter
{
public:
  emitter (basic_block start, location_t place)
      : block (start), m_location (place)
  {
  }

  /* A new block that follows this one in the layout, and runs COUNT times.  */
  emitter spawn (profile_count count) const;

  void add (gimple *statement) const;
  /* Likewise for arithmetic that the program might not have done.  */
  void add_wrapping (gimple *statement) const;
  /* Add CALL, and return its result.  */
  tree call (gcall *call) const;
  /* Likewise for the function NAME of the runtime or of libc, which gives a
     TYPE.  */
  tree call (const char *name, tree type,
             std::initializer_list<tree> arguments) const;
  /* Compute EXPRESSION, and return an operand that holds it.  */
  tree value (tree expression) const;
  /* Likewise if CONDITION holds, and otherwise give zero.  */
  tree value_if (tree condition, tree expression);
  /* The operand ONE if CONDITION holds, and otherwise OTHER, with no branch.
   */
  tree choose (tree condition, tree one, tree other) const;
  /* These convert to and from the type of PLACE.  */
  void store (tree place, tree expression) const;
  tree load (tree place, tree type) const;

  /* End the block with a test of CONDITION, which holds with probability ODDS.
     Return the block for that case, and go on in one for the other.  */
  emitter split_if (tree condition, profile_probability odds);
  /* Likewise, but have ADD_CASE fill that block, and go on in one that both
     cases come to.  */
  void when (tree condition, profile_probability odds,
             const std::function<void (emitter &)> &add_case);
  /* Go on in a new block that WAY leads to instead.  Return a new one that
     leads to where WAY did.  */
  basic_block open (edge way);
  /* End the function, with a RESULT or null.  */
  void finish (tree result) const;
  /* End the block.  */
  edge jump (basic_block target) const;

  basic_block block;

private:
  location_t m_location;
};

/* A comparison by CODE.  */
tree compare (tree_code code, tree one, tree other);

/* The type in which values of TYPE are kept in memory.  */
tree storage_type (tree type);

/* The value of TYPE at OFFSET bytes from POINTER.  It may alias anything,
   unless ALIAS_TYPE, a pointer type, says otherwise.  */
tree memory_at (tree pointer, unsigned offset, tree type,
                tree alias_type = ptr_type_node);

/* VARIABLE, reached through ADDRESS.  */
tree variable_at (tree variable, tree address);

}
