/* Phis and temporaries have no place of their own, and borrow a neighbour's.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/profile/places.h"
#include "plugin/analysis/body.h"
#include "plugin/support/words.h"

namespace dswp
{

location_t
place_of (gimple *statement, int steps_left)
{
  location_t place = gimple_location (statement);
  if (gphi *phi = dyn_cast<gphi *> (statement))
    {
      for (unsigned index = gimple_phi_num_args (phi);
           !place && steps_left && index-- > 0;)
        {
          tree value = gimple_phi_arg_def (phi, index);
          place = TREE_CODE (value) == SSA_NAME
                      ? place_of (SSA_NAME_DEF_STMT (value), steps_left - 1)
                      : gimple_phi_arg_location (phi, index);
        }
      return place;
    }
  for (tree block = gimple_block (statement);
       block && TREE_CODE (block) == BLOCK
       && in_system_header_at (expansion_point_location (place));
       block = BLOCK_SUPERCONTEXT (block))
    if (inlined_function_outer_scope_p (block))
      place = BLOCK_SOURCE_LOCATION (block);
  return LOCATION_LINE (place) ? place : UNKNOWN_LOCATION;
}

gimple *
first_reader (gimple *phi, int steps_left)
{
  gimple *first = phi;
  for (gimple *user : users_of (gimple_phi_result (phi)))
    {
      if (!flow_bb_inside_loop_p (gimple_bb (phi)->loop_father,
                                  gimple_bb (user)))
        continue;
      if (is_a<gphi *> (user) && steps_left)
        user = first_reader (user, steps_left - 1);
      if (!is_a<gphi *> (user) && line_of (user)
          && (first == phi || line_of (user) < line_of (first)))
        first = user;
    }
  return first;
}

tree
home_of (tree value, int steps_left)
{
  if (TREE_CODE (value) != SSA_NAME)
    return NULL_TREE;
  gimple *definition = SSA_NAME_DEF_STMT (value);
  if (gimple_assign_load_p (definition))
    return gimple_assign_rhs1 (definition);
  for (gimple *user : users_of (value))
    if (gimple_assign_single_p (user) && gimple_store_p (user)
        && gimple_assign_rhs1 (user) == value)
      return gimple_assign_lhs (user);
  tree home = NULL_TREE;
  if (is_a<gphi *> (definition) && steps_left)
    for (unsigned index = 0; !home && index < gimple_phi_num_args (definition);
         index++)
      home = home_of (gimple_phi_arg_def (definition, index), steps_left - 1);
  return home;
}

}
