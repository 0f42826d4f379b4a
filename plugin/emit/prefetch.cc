/* The first stage of a walk is one cache miss after another.  Those on nodes
   that wait their turn can overlap with the others.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/prefetch.h"

namespace dswp
{

namespace
{

/* Whether VALUE is, or may be, loaded from a structure like the one that it
   points to.  */
bool
is_link (const loop_body &body, tree value, bool through_phi)
{
  if (!body.defines (value))
    return false;
  gimple *definition = SSA_NAME_DEF_STMT (value);
  for (unsigned index = 0; through_phi && is_a<gphi *> (definition)
                           && index < gimple_phi_num_args (definition);
       index++)
    if (is_link (body, gimple_phi_arg_def (definition, index), false))
      return true;
  return gimple_assign_load_p (definition)
         && TYPE_MAIN_VARIANT (
                TREE_TYPE (get_base_address (gimple_assign_rhs1 (definition))))
                == TYPE_MAIN_VARIANT (TREE_TYPE (TREE_TYPE (value)));
}

}

void
prefetch_pending_node (stage_frame &frame, const emitter &code,
                       gimple *statement)
{
  if (!gimple_assign_single_p (statement) || !gimple_store_p (statement))
    return;
  tree value = gimple_assign_rhs1 (statement);
  tree function = builtin_decl_explicit (BUILT_IN_PREFETCH);
  if (function && POINTER_TYPE_P (TREE_TYPE (value))
      && is_link (frame.layout.loop.body, value, true))
    code.add (gimple_build_call (function, 1, frame.translate (value)));
}

}
