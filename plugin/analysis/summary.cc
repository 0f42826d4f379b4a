/* Keeping summaries, and applying one to a call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/summary.h"
#include "plugin/report/words.h"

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

/* Puts the arguments of CALL in place of the parameters of SUMMARY.  */
struct binding
{
  /* Return false if an argument is missing or of another kind.  */
  bool apply (tree *expression);

  const function_summary &summary;
  gcall *call;
};

tree
bind_operand (tree *operand, int *walk_subtrees, void *data)
{
  const binding *bound = static_cast<binding *> (data);
  if (TREE_CODE (*operand) != PARM_DECL)
    return NULL_TREE;
  const vec<tree> &parameters = bound->summary.parameters;
  const size_t number
      = std::find (parameters.begin (), parameters.end (), *operand)
        - parameters.begin ();
  if (number == parameters.length ()
      || number >= gimple_call_num_args (bound->call))
    return *operand;
  tree argument = gimple_call_arg (bound->call, number);
  tree type = TREE_TYPE (*operand);
  if (INTEGRAL_TYPE_P (type) && INTEGRAL_TYPE_P (TREE_TYPE (argument)))
    argument = fold_convert (type, argument);
  if (!useless_type_conversion_p (type, TREE_TYPE (argument)))
    return *operand;
  *operand = argument;
  *walk_subtrees = false;
  return NULL_TREE;
}

bool
binding::apply (tree *expression)
{
  *expression = unshare_expr (*expression);
  return !walk_tree (expression, bind_operand, this, nullptr);
}

/* MADE, from a summary, in terms of the operands of a call.  Extents would
   grow without end in a recursion.  */
touch
import_touch (touch made, binding bound)
{
  if (made.pointer && !bound.apply (&made.pointer))
    made.pointer = NULL_TREE;
  made.has_extent &= bound.summary.is_finished || made.where != realm::memory;
  if (made.has_extent)
    for (tree *place : expressions_of (made.extent))
      made.has_extent = made.has_extent && bound.apply (place);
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
  result->is_deep = summary.is_deep;
  result->allocates = summary.allocates;
  result->formats = summary.formats;
  result->is_open_ended = summary.is_open_ended;
  result->cycles = summary.cycles;
  /* A callee that is given a null pointer does not follow it.  */
  for (const touch &made : summary.touches)
    if (const touch own = import_touch (made, { summary, call });
        own.where != realm::memory || !own.pointer
        || !integer_zerop (own.pointer))
      result->touches.safe_push (own);
  return true;
}

}
