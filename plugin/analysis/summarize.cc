/* Summaries.  One is a behaviour whose touches point into a parameter, into a
   global variable or anywhere; those of the function's own frame are left out.
   A recursive function is summarized again until nothing is added.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/body.h"
#include "plugin/analysis/bounding.h"
#include "plugin/analysis/cost.h"
#include "plugin/analysis/evolutions.h"
#include "plugin/analysis/exposure.h"
#include "plugin/analysis/libc.h"
#include "plugin/analysis/library.h"
#include "plugin/analysis/summary.h"
#include "plugin/directives/marks.h"
#include "plugin/support/pass.h"

namespace dswp
{

namespace
{

/* A function with more different touches is an obstacle.  */
constexpr unsigned most_touches = 128;
/* A larger frame, in bytes, counts as deep.  */
constexpr HOST_WIDE_INT shallow_frame = 16 << 10;

/* With this many touches, further ones lose their extents.  */
constexpr unsigned most_extents = 48;

/* The parameter whose incoming value is ROOT, or null.  */
tree
parameter_behind (tree root)
{
  return TREE_CODE (root) == SSA_NAME && SSA_NAME_IS_DEFAULT_DEF (root)
                 && TREE_CODE (SSA_NAME_VAR (root)) == PARM_DECL
             ? SSA_NAME_VAR (root)
             : NULL_TREE;
}

bool
is_in_own_frame (tree root)
{
  if (gcall *call = definition_of<gcall> (root))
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
    *place = rewrite (*place, parameter_behind);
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
  const std::optional<footprint> extent
      = find_footprint ({}, current_loops->tree_root, block, made);
  seen.has_extent = extent.has_value ();
  seen.extent = extent.value_or (footprint{});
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
  for (table &entries : made->extent.used_tables ())
    {
      entries.reference = keep_alive (generalize (entries.reference));
      entries.is_direct = false;
    }
}

/* Add MADE to SUMMARY, and return whether that changed it.  */
bool
add_touch (behaviour *summary, touch made)
{
  made.has_extent &= summary->touches.size () < most_extents;
  for (const touch &known : summary->touches)
    if (known.where == made.where && known.is_write == made.is_write
        && known.is_indexed == made.is_indexed
        && are_same (known.pointer, made.pointer)
        && have_same_path (known.reference, made.reference)
        && (!known.has_extent
            || (made.has_extent && are_same (known.extent, made.extent))))
      return false;
  preserve (&made);
  summary->touches.push_back (made);
  if (summary->touches.size () > most_touches)
    summary->obstacle = "touches too many different objects";
  return true;
}

/* A variable that some private clause names is bound to the calling thread
   loop by loop.  */
bool
is_bound_to_thread (tree object)
{
  return VAR_P (object) && DECL_THREAD_LOCAL_P (object)
         && (!is_named_private (object) || TREE_ADDRESSABLE (object));
}

/* Add STATEMENT to SUMMARY, and return whether its touches changed.  They
   begin with *PHASE, which this advances unless they are in a loop.  */
bool
add_statement (behaviour *summary, gimple *statement, double frequency,
               unsigned *phase)
{
  behaviour own;
  if (!examine (statement, &own))
    summary->obstacle = own.obstacle;
  if (any_object (statement, is_bound_to_thread))
    own.flags |= NODE_ON_CALLER;
  summary->flags |= own.flags;
  summary->needs |= own.needs;
  summary->cycles
      += frequency
         * (own.cycles + operation_costs[operation_of (statement)].issue);

  bool changed = false;
  const unsigned first_phase = *phase;
  for (touch &made : own.touches)
    {
      const bool is_repeated = loop_outer (gimple_bb (statement)->loop_father);
      made.phase = first_phase + (is_repeated ? 0 : made.phase);
      *phase = MAX (*phase, made.phase + !is_repeated);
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
  unsigned phase = 0;
  const class loop *nest = nullptr;
  summary->cycles = 0;
  for (basic_block block : blocks_of (current_loops->tree_root))
    {
      const class loop *outermost
          = loop_outer (block->loop_father)
                ? superloop_at_depth (block->loop_father, 1)
                : nullptr;
      phase += std::exchange (nest, outermost) != outermost;
      const double frequency = frequency_in (current_loops->tree_root, block);
      class loop *cycle = block->loop_father;
      if (block == cycle->header && !evolutions ().is_always_short (cycle))
        summary->flags |= NODE_MAY_HANG;
      summary->needs.unknown_time
          |= block == cycle->header && !is_short (cycle);
      for (gimple *statement : statements_of (block))
        {
          changed |= add_statement (summary, statement, frequency, &phase);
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
  for (gimple *statement : statements_of (cfun))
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

bool
calls_itself ()
{
  for (gimple *statement : statements_of (cfun))
    if (is_gimple_call (statement)
        && definite_callee (as_a<gcall *> (statement)) == cfun->decl)
      return true;
  return false;
}

void
find_exposed_parameters (function_summary *summary)
{
  for (gimple *statement : statements_of (cfun))
    for (tree root : roots_exposed_by (statement))
      if (root && parameter_behind (root)
          && !summary->exposed.contains (parameter_behind (root)))
        summary->exposed.safe_push (parameter_behind (root));
}

void
summarize (function_summary *summary)
{
  summary->needs.deep_stack = has_large_frame ();

  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    if (block->flags & BB_IRREDUCIBLE_LOOP)
      summary->obstacle = "jumps into a loop";
  if (!summary->obstacle.empty () || find_obstacle (summary))
    return;
  bool changed = add_body (summary);
  if (summary->obstacle.empty () && calls_itself ())
    {
      const double cycles = summary->cycles;
      while (changed)
        changed = add_body (summary);
      summary->cycles = cycles * assumed_recursions;
      summary->needs.deep_stack = summary->needs.unknown_time = true;
    }
  if (summary->needs.unknown_time)
    summary->flags |= NODE_MAY_HANG;
  find_exposed_parameters (summary);
  summary->is_finished = true;
}

}

void
summarize_function ()
{
  function_summary *summary = new_summary (cfun->decl);
  for (tree parameter : parameters_of (cfun->decl))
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

}
