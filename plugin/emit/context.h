/* The layout of a context: the record, in the frame of the original function,
   through which values enter and leave a pipeline.  It grows as needed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc.h"

namespace dswp
{

/* In bytes.  More would make the original function realign its stack.  */
constexpr unsigned context_alignment = 16;

class context_layout
{
public:
  /* An expression that the original function stores before the call.  */
  struct initial_value
  {
    unsigned offset;
    tree expression;
  };

  /* These return offsets in bytes.  */
  unsigned allocate (unsigned bytes);
  unsigned allocate_variable (tree variable);
  /* Where stages read VALUE, which is set before the loop.  */
  unsigned input (tree value);
  /* Where the result of PHI, in the header, is kept between blocks.  */
  unsigned state (gphi *phi);
  /* Where stages leave VALUE when the loop ends.  */
  unsigned output (tree value);

  /* Have EXPRESSION stored in word number WORD of the record at RECORD.  */
  void set_word (unsigned record, unsigned word, tree expression);

  unsigned size = 0;
  auto_vec<initial_value> initial_values;

private:
  unsigned allocate_for (tree value);

  hash_map<tree_operand_hash, unsigned> m_inputs;
  hash_map<gphi *, unsigned> m_states;
  hash_map<tree, unsigned> m_outputs;
};

}
