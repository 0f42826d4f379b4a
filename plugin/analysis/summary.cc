/* Summaries.  One is a behaviour whose touches point into a parameter, into a
   global variable or anywhere; those of the function's own frame are left out.
   A recursive function is summarized again until nothing is added.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/summary.h"
#include "plugin/analysis/body.h"
#include "plugin/analysis/cost.h"
#include "plugin/analysis/counting.h"
#include "plugin/analysis/exposure.h"
#include "plugin/analysis/libc.h"
#include "plugin/analysis/library.h"
#include "plugin/analysis/sweep.h"
#include "plugin/passes.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

/* A function with more different touches is an obstacle.  */
const unsigned most_touches = 128;
/* A larger frame, in bytes, counts as deep.  */
const HOST_WIDE_INT shallow_frame = 16 << 10;
/* A guess at how many calls one call of a recursive function leads to.  */
const double assumed_recursions = 32;

/* With this many touches, further ones lose their extents.  */
const unsigned most_extents = 48;

/* Pointers and extents are in terms of the PARM_DECLs in PARAMETERS.  */
struct function_summary : behaviour
{
  auto_vec<tree> parameters;
  /* Those of them that it exposes.  See exposure.h.  */
  auto_vec<tree> exposed;
  bool is_finished = false;
};

/* By DECL_UID.  */
hash_map<int_hash<int, -1, -2>, function_summary *> summaries;

/* The parameter whose incoming value is ROOT, or null.  */
tree
parameter_behind (tree root)
{
  return TREE_CODE (root) == SSA_NAME && SSA_NAME_IS_DEFAULT_DEF (root)
                 && TREE_CODE (SSA_NAME_VAR (root)) == PARM_DECL
             ? SSA_NAME_VAR (root)
             : NULL_TREE;
}

tree
name_parameter (tree *operand, int *, void *)
{
  if (parameter_behind (*operand))
    *operand = parameter_behind (*operand);
  return NULL_TREE;
}

bool
is_in_own_frame (tree root)
{
  if (gcall *call = call_behind (root))
    return manages_stack (call) || is_new_object (root);
  if (TREE_CODE (root) != SSA_NAME)
    return auto_var_in_fn_p (root, cfun->decl);
  /* The caller sees a result that is returned in memory as its own store.  */
  return SSA_NAME_IS_DEFAULT_DEF (root) && SSA_NAME_VAR (root)
         && TREE_CODE (SSA_NAME_VAR (root)) == RESULT_DECL;
}

void
export_extent (footprint *extent)
{
  for (tree *place : expressions_of (*extent))
    {
      *place = unshare_expr_without_location (*place);
      walk_tree (place, name_parameter, nullptr, nullptr);
    }
  for (unsigned index = 0; index <= extent->table_count; index++)
    for (dimension &inner : level_of (*extent, index).inner)
      inner.loop = nullptr;
}

/* MADE, in BLOCK, whose pointer comes from SOURCE, as callers see it.  */
touch
export_touch (const touch &made, basic_block block, origin source)
{
  touch seen = made;
  seen.is_direct = false;
  seen.pointer = !source.root           ? NULL_TREE
                 : DECL_P (source.root) ? build_fold_addr_expr (source.root)
                                        : parameter_behind (source.root);
  seen.is_indexed |= source.root && (!source.is_fixed || !made.reference);
  seen.has_extent
      = find_footprint (current_loops->tree_root, block, made, &seen.extent);
  /* The caller may trust types, although this function does not.  */
  if (!flag_strict_aliasing)
    {
      seen.is_indexed |= seen.reference != NULL_TREE;
      seen.reference = NULL_TREE;
      seen.has_extent &= !seen.extent.table_count;
    }
  if (seen.has_extent)
    export_extent (&seen.extent);
  return seen;
}

/* Whether the oracle would say the same of two references at one address.  */
bool
have_same_path (tree one, tree other)
{
  if (!one || !other || TREE_CODE (one) != TREE_CODE (other)
      || TREE_TYPE (one) != TREE_TYPE (other))
    return one == other;
  if (TREE_CODE (one) == MEM_REF)
    return TREE_OPERAND (one, 1) == TREE_OPERAND (other, 1);
  if (!handled_component_p (one))
    return one == other;
  const bool has_selector = TREE_OPERAND_LENGTH (one) > 1;
  return (!has_selector || TREE_OPERAND (one, 1) == TREE_OPERAND (other, 1)
          || (TREE_CODE (TREE_OPERAND (one, 1)) == SSA_NAME
              && TREE_CODE (TREE_OPERAND (other, 1)) == SSA_NAME))
         && have_same_path (TREE_OPERAND (one, 0), TREE_OPERAND (other, 0));
}

/* Make MADE independent of the current function, and keep its trees.  */
void
preserve (touch *made)
{
  if (made->reference)
    made->reference = keep_alive (generalize (made->reference));
  keep_alive (made->pointer);
  if (!made->has_extent)
    return;
  for (tree *place : expressions_of (made->extent))
    keep_alive (*place);
  for (table &entries :
       array_slice<table> (made->extent.tables, made->extent.table_count))
    {
      entries.reference = keep_alive (generalize (entries.reference));
      entries.is_direct = false;
    }
}

/* Add MADE to SUMMARY, and return whether that changed it.  */
bool
add_touch (behaviour *summary, touch made)
{
  made.has_extent &= summary->touches.length () < most_extents;
  for (const touch &known : summary->touches)
    if (known.where == made.where && known.is_write == made.is_write
        && known.is_indexed == made.is_indexed
        && are_same (known.pointer, made.pointer)
        && have_same_path (known.reference, made.reference)
        && (!known.has_extent
            || (made.has_extent && are_same (known.extent, made.extent))))
      return false;
  preserve (&made);
  summary->touches.safe_push (made);
  if (summary->touches.length () > most_touches)
    summary->obstacle = "touches too many different objects";
  return true;
}

bool
is_thread_local (gimple *, tree base, tree, void *)
{
  base = get_base_address (base);
  return base && VAR_P (base) && DECL_THREAD_LOCAL_P (base);
}

/* Add STATEMENT to SUMMARY, and return whether its touches changed.  */
bool
add_statement (behaviour *summary, gimple *statement, double frequency)
{
  behaviour own;
  if (!examine (statement, &own))
    summary->obstacle = own.obstacle;
  if (walk_stmt_load_store_addr_ops (statement, nullptr, is_thread_local,
                                     is_thread_local, is_thread_local))
    own.flags |= NODE_ON_CALLER;
  summary->flags |= own.flags;
  summary->is_deep |= own.is_deep;
  summary->allocates |= own.allocates;
  summary->is_open_ended |= own.is_open_ended;
  summary->cycles
      += frequency
         * (own.cycles + operation_costs[operation_of (statement)].issue);

  bool changed = false;
  for (const touch &made : own.touches)
    {
      const origin source = origin_of (made.pointer);
      if (!source.root || !is_in_own_frame (source.root))
        changed |= add_touch (
            summary, export_touch (made, gimple_bb (statement), source));
    }
  return changed;
}

/* Go through the function once, and return whether SUMMARY has grown.  */
bool
add_body (behaviour *summary)
{
  bool changed = false;
  basic_block block;
  summary->cycles = 0;
  FOR_EACH_BB_FN (block, cfun)
    {
      const double frequency = frequency_in (current_loops->tree_root, block);
      class loop *cycle = block->loop_father;
      if (block == cycle->header && !is_always_short (cycle))
        summary->flags |= NODE_MAY_HANG;
      summary->is_open_ended |= block == cycle->header && !is_short (cycle);
      for (gimple *statement : statements_of (block))
        {
          changed |= add_statement (summary, statement, frequency);
          if (!summary->obstacle.empty ())
            return false;
        }
    }
  return changed;
}

/* Most functions have one, and then need no footprints.  */
bool
find_obstacle (behaviour *summary)
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *statement : statements_of (block))
      {
        behaviour own;
        if (!is_gimple_assign (statement) && !examine (statement, &own))
          {
            summary->obstacle = own.obstacle;
            return true;
          }
      }
  return false;
}

bool
has_large_frame ()
{
  HOST_WIDE_INT bytes = 0;
  for (tree variable : cfun->local_decls)
    if (VAR_P (variable) && !is_global_var (variable))
      bytes += MAX (int_size_in_bytes (TREE_TYPE (variable)), 0);
  return bytes > shallow_frame;
}

/* The function that CALL is sure to reach, or null.  */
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

bool
calls_itself ()
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *statement : statements_of (block))
      if (is_gimple_call (statement)
          && definite_callee (as_a<gcall *> (statement)) == cfun->decl)
        return true;
  return false;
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

void
find_exposed_parameters (function_summary *summary)
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *statement : statements_of (block))
      for (tree root : roots_exposed_by (statement))
        if (root && parameter_behind (root)
            && !summary->exposed.contains (parameter_behind (root)))
          summary->exposed.safe_push (parameter_behind (root));
}

/* The summary of the function that CALL reaches, or null.  */
const function_summary *
summary_for (gcall *call)
{
  tree callee = definite_callee (call);
  function_summary **found
      = callee ? summaries.get (DECL_UID (callee)) : nullptr;
  return found ? *found : nullptr;
}

void
summarize (function_summary *summary)
{
  summary->is_deep = has_large_frame ();
  /* A cycle that is no natural loop may be long too.  */
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    summary->is_open_ended |= block->flags & BB_IRREDUCIBLE_LOOP;
  if (find_obstacle (summary))
    return;
  bool changed = add_body (summary);
  if (summary->obstacle.empty () && calls_itself ())
    {
      const double cycles = summary->cycles;
      while (changed)
        changed = add_body (summary);
      summary->cycles = cycles * assumed_recursions;
      summary->is_deep = summary->is_open_ended = true;
    }
  if (summary->is_open_ended)
    summary->flags |= NODE_MAY_HANG;
  find_exposed_parameters (summary);
  summary->is_finished = true;
}

}

void
summarize_function ()
{
  function_summary *summary = new function_summary;
  summaries.put (DECL_UID (cfun->decl), summary);
  for (tree parameter = DECL_ARGUMENTS (cfun->decl); parameter;
       parameter = DECL_CHAIN (parameter))
    summary->parameters.safe_push (keep_alive (parameter));
  summarize (summary);
}

unsigned
summarize_loopless_function ()
{
  if (!current_loops->tree_root->inner)
    summarize_function ();
  free_dominance_info (CDI_POST_DOMINATORS);
  return 0;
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
  result->is_open_ended = summary.is_open_ended;
  result->cycles = summary.cycles;
  for (const touch &made : summary.touches)
    result->touches.safe_push (import_touch (made, { summary, call }));
  return true;
}

}
