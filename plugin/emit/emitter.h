/* Appending code to an unfinished basic block of the current function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc.h"

/* The position of FIELD in a record of runtime/abi.h, and the size of such a
   record, in words.  */
#define WORD(record, field)                                                   \
  unsigned (offsetof (record, field) / sizeof (void *))
#define WORDS(record) unsigned (sizeof (record) / sizeof (void *))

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

unsigned word_bytes ();

}
