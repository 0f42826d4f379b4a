/* Keeping summaries, and applying one to a call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/summary.h"
#include "plugin/support/words.h"

namespace dswp
{

namespace
{

/* By DECL_UID.  */
hash_map<int_hash<int, -1, -2>, function_summary *> summaries;

/* The summary of the function that CALL reaches, or null.  */
const function_summary *
summary_for (gcall *call)
{
  tree callee = definite_callee (call);
  function_summary **found
      = callee ? summaries.get (DECL_UID (callee)) : nullptr;
  return found ? *found : nullptr;
}

/* EXPRESSION, of SUMMARY, with the arguments of CALL for the parameters; or
   null if one is missing or of another kind.  */
tree
bind_arguments (tree expression, const function_summary &summary, gcall *call)
{
  return rewrite (
      expression,
      [&] (tree part)
        {
          if (TREE_CODE (part) != PARM_DECL)
            return NULL_TREE;
          const size_t number = std::ranges::find (summary.parameters, part)
                                - summary.parameters.begin ();
          if (number >= MIN (summary.parameters.length (),
                             gimple_call_num_args (call)))
            return error_mark_node;
          tree argument = gimple_call_arg (call, number),
               type = TREE_TYPE (part);
          if (INTEGRAL_TYPE_P (type) && INTEGRAL_TYPE_P (TREE_TYPE (argument)))
            argument = fold_convert (type, argument);
          return useless_type_conversion_p (type, TREE_TYPE (argument))
                     ? argument
                     : error_mark_node;
        });
}

/* MADE, from SUMMARY, in terms of the operands of CALL.  Extents would grow
   without end in a recursion.  */
touch
import_touch (touch made, const function_summary &summary, gcall *call)
{
  made.pointer = bind_arguments (made.pointer, summary, call);
  made.has_extent &= summary.is_finished || made.where != realm::memory;
  if (made.has_extent)
    for (tree *place : expressions_of (made.extent))
      made.has_extent
          &= (*place = bind_arguments (*place, summary, call)) != NULL_TREE;
  return made;
}

}

tree
definite_callee (gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  cgraph_node *node = callee ? cgraph_node::get (callee) : nullptr;
  if (!node)
    return NULL_TREE;
  availability available;
  node = node->ultimate_alias_target (&available,
                                      cgraph_node::get (cfun->decl));
  return available >= AVAIL_AVAILABLE ? node->decl : NULL_TREE;
}

function_summary *
new_summary (tree function)
{
  function_summary *summary = new function_summary;
  summaries.put (DECL_UID (function), summary);
  return summary;
}

bool
summary_keeps_argument_hidden (gcall *call, unsigned index)
{
  const function_summary *summary = summary_for (call);
  return summary && summary->is_finished
         && index < summary->parameters.length ()
         && POINTER_TYPE_P (TREE_TYPE (summary->parameters[index]))
         && !TREE_ADDRESSABLE (summary->parameters[index])
         && !summary->exposed.contains (summary->parameters[index]);
}

bool
examine_by_summary (gcall *call, behaviour *result)
{
  if (!summary_for (call))
    return false;
  const function_summary &summary = *summary_for (call);
  if (!summary.obstacle.empty ())
    result->obstacle = "calls "
                       + quote (gimple_call_fndecl (call), "a function")
                       + ", which " + summary.obstacle;
  result->flags |= summary.flags;
  result->needs |= summary.needs;
  result->cycles = summary.cycles;
  /* A callee that is given a null pointer does not follow it.  */
  for (const touch &made : summary.touches)
    if (const touch own = import_touch (made, summary, call);
        own.where != realm::memory || !own.pointer
        || !integer_zerop (own.pointer))
      result->touches.push_back (own);
  return true;
}

}
