/* The layout of a context.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/codegen/context.h"

namespace dswp
{

unsigned
context_layout::allocate_variable (tree variable)
{
  size = ROUND_UP (size, context_alignment);
  return allocate (tree_to_uhwi (DECL_SIZE_UNIT (variable)));
}

/* The offset of VALUE for this KIND of use.  It starts as INITIAL, unless that
   is null.  */
unsigned
context_layout::place (use kind, tree value, tree initial)
{
  for (const auto &[its_kind, its_value, offset] : m_places)
    if (its_kind == kind && are_same (its_value, value))
      return offset;
  m_places.emplace_back (kind, value, size);
  if (initial)
    initial_values.emplace_back (size, initial);
  return allocate (int_size_in_bytes (TREE_TYPE (value)));
}

}
