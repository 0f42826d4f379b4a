/* The layout of a context: the record, in the frame of the original function,
   through which values enter and leave a pipeline.  It grows as needed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/statements.h"

namespace dswp
{

/* The position of FIELD in a record of runtime/abi.h, in words.  */
#define WORD(record, field)                                                   \
  unsigned (offsetof (record, field) / sizeof (void *))

inline unsigned
word_bytes ()
{
  return POINTER_SIZE_UNITS;
}

/* In bytes.  More would make the original function realign its stack.  */
constexpr unsigned context_alignment = 16;

class context_layout
{
public:
  /* These return offsets in bytes.  */
  unsigned allocate (unsigned bytes)
  {
    return std::exchange (size, size + ROUND_UP (bytes, word_bytes ()));
  }
  unsigned allocate_variable (tree variable);
  /* Where stages read VALUE, which is set before the loop.  */
  unsigned input (tree value) { return place (use::input, value, value); }
  /* Where the result of PHI, in the header, is kept between blocks.  */
  unsigned state (gimple *phi)
  {
    return place (use::state, gimple_phi_result (phi), entry_value (phi));
  }
  /* Where stages leave VALUE when the loop ends.  */
  unsigned output (tree value)
  {
    return place (use::output, value, NULL_TREE);
  }
  /* Have EXPRESSION stored in word number WORD of the record at RECORD.  */
  void set_word (unsigned record, unsigned word, tree expression)
  {
    initial_values.emplace_back (record + word * word_bytes (),
                                 as_word (expression));
  }

  unsigned size = 0;
  /* What the original function stores before the call, and at which offsets.
   */
  std::vector<std::pair<unsigned, tree>> initial_values;

private:
  enum class use
  {
    input,
    state,
    output
  };

  unsigned place (use kind, tree value, tree initial);

  std::vector<std::tuple<use, tree, unsigned>> m_places;
};

}
