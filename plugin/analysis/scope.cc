/* Scopes.  A variable comes to life where it is mentioned, and dies at a
   clobber, just as when GCC shares stack slots.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/scope.h"
#include "plugin/analysis/exposure.h"
#include "plugin/analysis/touch.h"

namespace dswp
{

namespace
{

/* For each local variable, the innermost loop that holds all its mentions.  */
std::map<tree, class loop *> homes;

class loop *
home_of (tree variable)
{
  if (homes.empty ())
    for (gimple *statement : statements_of (cfun))
      any_object (statement,
                  [=] (tree object)
                    {
                      class loop *here = gimple_bb (statement)->loop_father,
                                 *&home = homes[object];
                      if (is_a<gphi *> (statement)
                          && gimple_bb (statement) == here->header)
                        here = loop_outer (here);
                      home = find_common_loop (home, here);
                      return false;
                    });
  return homes.contains (variable) && !is_global_var (variable)
             ? homes[variable]
             : current_loops->tree_root;
}

bool
kills (gimple *statement, tree variable)
{
  return gimple_clobber_p (statement, CLOBBER_STORAGE_END)
         && gimple_assign_lhs (statement) == variable;
}

/* Whether VARIABLE is live at the end of BLOCK, given IS_LIVE at its start. */
bool
is_live_after (basic_block block, tree variable, bool is_live)
{
  for (auto at = gsi_start_phis (block); !gsi_end_p (at); gsi_next (&at))
    is_live |= mentions (at.phi (), variable);
  for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
    if (kills (gsi_stmt (at), variable))
      is_live = false;
    else if (!is_inert (gsi_stmt (at)))
      is_live |= mentions (gsi_stmt (at), variable);
  return is_live;
}

/* Whether nothing after EXIT can reach VARIABLE through a pointer.  */
bool
dies_after (edge exit, tree variable)
{
  if (!may_be_aliased (variable))
    return true;
  for (basic_block block = exit->dest;; block = single_succ (block))
    {
      for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
        if (kills (gsi_stmt (at), variable))
          return true;
        else if (!is_inert (gsi_stmt (at))
                 && (ref_maybe_used_by_stmt_p (gsi_stmt (at), variable, false)
                     || stmt_may_clobber_ref_p (gsi_stmt (at), variable,
                                                false)))
          return false;
      if (!single_succ_p (block) || bb_loop_header_p (single_succ (block))
          || single_succ (block) == EXIT_BLOCK_PTR_FOR_FN (cfun))
        return !EDGE_COUNT (block->succs);
    }
}

}

bool
mentions (gimple *statement, tree variable)
{
  return any_object (statement,
                     [=] (tree object) { return object == variable; });
}

bool
is_scoped_to_iteration (const loop_body &body, tree variable)
{
  if (!body.contains (home_of (variable)->header))
    return false;
  /* The blocks at whose end it may be live.  */
  auto_bitmap live;
  for (bool changed = true; std::exchange (changed, false);)
    for (basic_block block : body.blocks)
      {
        bool is_live = false;
        for (edge in : block->preds)
          is_live |= bitmap_bit_p (live, in->src->index);
        if (is_live_after (block, variable, is_live))
          changed |= bitmap_set_bit (live, block->index);
      }
  for (edge exit : body.exits)
    if (bitmap_bit_p (live, exit->src->index) && !dies_after (exit, variable))
      return false;
  return !bitmap_bit_p (live, body.loop->latch->index);
}

bool
is_dead_after (const loop_body &body, tree variable)
{
  if (!body.contains (home_of (variable)->header)
      || pt_solution_includes (&cfun->gimple_df->escaped, variable))
    return false;
  for (gimple *statement : body.statements)
    if (roots_exposed_by (statement).contains (variable))
      return false;
  for (tree value : body.results ())
    if (POINTER_TYPE_P (TREE_TYPE (value))
        && (!SSA_NAME_PTR_INFO (value)
            || pt_solution_includes (&SSA_NAME_PTR_INFO (value)->pt,
                                     variable)))
      return false;
  return true;
}

bool
can_be_private (const loop_body &body, tree variable)
{
  if (is_global_var (variable))
    return !TREE_ADDRESSABLE (variable);
  for (gimple *statement : statements_of (cfun))
    if (!is_inside (body.loop, statement) && mentions (statement, variable)
        && roots_exposed_by (statement).contains (variable))
      return false;
  unsigned index;
  tree name;
  FOR_EACH_SSA_NAME (index, name, cfun)
    if (POINTER_TYPE_P (TREE_TYPE (name)) && origin_of (name).root == variable)
      for (gimple *user : users_of (name))
        if (is_inside (body.loop, user) != body.defines (name)
            || (!body.defines (name)
                && roots_exposed_by (user).contains (variable))
            || (is_a<gphi *> (user) && gimple_bb (user) == body.loop->header))
          return false;
  return true;
}

void
forget_scopes ()
{
  homes.clear ();
}

}
