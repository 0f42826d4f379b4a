/* Arrays of variable length in the body.  Each is new in its iteration, so it
   carries nothing.  All that uses it stays in one stage, on whose stack it is.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/exposure.h"
#include "plugin/analysis/library.h"
#include "plugin/candidate.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

bool
is_stack_array (const candidate &loop, tree root)
{
  return call_behind (root) && manages_stack (call_behind (root))
         && loop.body.defines (root);
}

/* Whether the stack is back where SAVE found it when an iteration ends.  */
bool
is_restored (const candidate &loop, gimple *save)
{
  bool is_found = false;
  for (gimple *user : users_of (gimple_call_lhs (save)))
    is_found |= loop.body.contains (gimple_bb (user)) && manages_stack (user);
  return is_found;
}

bool
stays_in_stage (const candidate &loop, unsigned node)
{
  gimple *statement = loop.statements[node];
  for (tree root : roots_exposed_by (statement))
    if (is_stack_array (loop, root) && !manages_stack (statement))
      return false;
  tree value = gimple_get_lhs (statement);
  if ((loop.graph.nodes[node].flags & (NODE_LIVE_OUT | NODE_STATE))
      && POINTER_TYPE_P (TREE_TYPE (value))
      && is_stack_array (loop, origin_of (value).root))
    return false;
  if (gimple_call_builtin_p (statement, BUILT_IN_STACK_RESTORE))
    return is_stack_array (loop, gimple_call_arg (statement, 0));
  if (gimple_call_builtin_p (statement, BUILT_IN_STACK_SAVE))
    return value && is_restored (loop, statement);
  return !gimple_alloca_call_p (statement)
         || gimple_call_alloca_for_var_p (as_a<gcall *> (statement));
}

}

bool
keep_stack_arrays (candidate &loop)
{
  unsigned first = NO_INDEX;
  bool is_saved = false;
  for (unsigned node = 0; node < loop.statements.length (); node++)
    if (manages_stack (loop.statements[node]))
      {
        is_saved |= first == NO_INDEX
                    && gimple_call_builtin_p (loop.statements[node],
                                              BUILT_IN_STACK_SAVE);
        first = MIN (first, node);
        loop.tie (node, first);
      }
  for (unsigned node = 0;
       first != NO_INDEX && node < loop.statements.length (); node++)
    if (!is_saved || !stays_in_stage (loop, node))
      return loop.refuse (
          subject_at (loop.statements[first])
          + " takes stack space that may outlive its iteration");
  for (access &made : loop.accesses)
    if (is_stack_array (loop, made.root))
      {
        made.is_private = true;
        loop.tie (made.node, first);
      }
  return true;
}

}
