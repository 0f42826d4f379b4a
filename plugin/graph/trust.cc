/* Taking the user's word.  A dependence between iterations is dropped unless
   it is plain to see: both ends name the same place, or add to one array.  The
   state of libc, output included, is never a matter of trust.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/trust.h"
#include "plugin/analysis/exposure.h"
#include "plugin/analysis/scope.h"
#include "plugin/analysis/sweep.h"
#include "plugin/candidate.h"
#include "plugin/directives/marks.h"
#include "plugin/graph/updates.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

bool
is_variable (tree root)
{
  return root && VAR_P (root);
}

/* Whether MADE is at the same bytes whenever it runs.  */
bool
stays_put (const candidate &loop, const access &made)
{
  tree reference = made.made.reference;
  if (!made.root || loop.body.defines (made.root))
    return false;
  if (is_variable (made.root) && !AGGREGATE_TYPE_P (TREE_TYPE (made.root)))
    return true;
  if (!reference || !is_always_at_same_offset (reference))
    return false;
  return DECL_P (get_base_address (reference))
         || ((made.made.is_direct || !made.made.is_indexed)
             && origin_of (made.made.pointer).is_fixed);
}

/* Whether MADE is part of an update, as in "count[key[i]]++", of an element
   that the data choose.  */
bool
is_scattered_sum (const candidate &loop, const access &made)
{
  if (!made.made.is_direct || !made.root || loop.body.defines (made.root)
      || !is_part_of_update (made.statement))
    return false;
  footprint shape;
  basic_block block = gimple_bb (made.statement);
  return !find_footprint (block->loop_father, block, made.made, &shape)
         || shape.table_count || shape.is_loose;
}

/* The same, as far as a summary tells: one call reads and writes an array that
   it names, at no place that moves with the loop.  */
bool
may_be_callees_sum (const access &one, const access &other)
{
  const auto is_named_and_still = [] (const access &made)
    {
      return !made.made.is_direct && made.made.reference
             && DECL_P (get_base_address (made.made.reference))
             && !(made.has_footprint && advances (made.shape));
    };
  return one.node == other.node && one.made.is_write != other.made.is_write
         && is_named_and_still (one) && is_named_and_still (other);
}

bool
is_thread_local (const access &made)
{
  return is_variable (made.root) && DECL_THREAD_LOCAL_P (made.root);
}

/* Whether a pointer into VARIABLE from before BODY may be used in it.  */
bool
has_pointer_from_outside (const loop_body &body, tree variable)
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *statement : statements_of (block))
      {
        if (body.contains (block) || !mentions (statement, variable))
          continue;
        if (roots_exposed_by (statement).contains (variable))
          return true;
      }
  unsigned index;
  tree name;
  FOR_EACH_SSA_NAME (index, name, cfun)
    if (POINTER_TYPE_P (TREE_TYPE (name)) && origin_of (name).root == variable)
      for (gimple *user : users_of (name))
        if (body.contains (gimple_bb (user)) != body.defines (name)
            || (!body.defines (name)
                && roots_exposed_by (user).contains (variable))
            || (is_a<gphi *> (user) && gimple_bb (user) == body.loop->header))
          return true;
  return false;
}

}

bool
is_taken_on_trust (const candidate &loop, const access &one,
                   const access &other)
{
  if (!is_vouched_for (loop.body.loop) || one.made.where != realm::memory
      || other.made.where != realm::memory)
    return false;
  return one.root != other.root
         || !((stays_put (loop, one) && stays_put (loop, other))
              || (is_scattered_sum (loop, one)
                  && is_scattered_sum (loop, other))
              || may_be_callees_sum (one, other) || is_thread_local (one));
}

bool
is_trusted_invariant (const loop_body &body, const access &load,
                      const access &store)
{
  return is_vouched_for (body.loop) && store.root != load.root
         && !(is_variable (load.root)
              && (is_named_private (body.loop, load.root)
                  || is_scoped_to_iteration (body, load.root)))
         && dominated_by_p (CDI_DOMINATORS, body.loop->latch,
                            gimple_bb (load.statement));
}

bool
can_be_private (const loop_body &body, tree variable)
{
  return is_global_var (variable) ? !TREE_ADDRESSABLE (variable)
                                  : !has_pointer_from_outside (body, variable);
}

bool
is_private_by_clause (const loop_body &body, tree variable)
{
  return is_named_private (body.loop, variable)
         && can_be_private (body, variable);
}

bool
is_thread_scratch (tree variable)
{
  return is_named_private (variable) && !TREE_ADDRESSABLE (variable);
}

bool
honour_private_clause (candidate &loop)
{
  unsigned first = NO_INDEX;
  for (access &made : loop.accesses)
    {
      if (made.is_private || !is_variable (made.root))
        continue;
      if (!is_named_private (loop.body.loop, made.root))
        {
          if (is_thread_local (made) && !made.made.is_direct)
            loop.graph.nodes[made.node].flags |= NODE_ON_CALLER;
          continue;
        }
      if (!is_global_var (made.root) || !can_be_private (loop.body, made.root))
        return loop.refuse (quote (made.root)
                            + " cannot be private: it is too large, or a "
                              "pointer to it may come from outside the loop");
      made.is_private = true;
      first = MIN (first, made.node);
      loop.tie (made.node, first);
    }
  return true;
}

bool
is_each_threads_own (const candidate &loop, tree variable)
{
  for (const access &made : loop.accesses)
    if (made.root == variable)
      return made.is_private && !made.shape.scratch;
  return false;
}

}
