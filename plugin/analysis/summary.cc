/* Summaries.  One is a behaviour whose touches point into a parameter, into a
   global variable or anywhere; those of the function's own frame are left out.
   A recursive function is summarized again until nothing is added.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/summary.h"
#include "plugin/analysis/body.h"
#include "plugin/analysis/cost.h"
#include "plugin/analysis/library.h"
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

/* By DECL_UID.  The pointer of a touch is an INTEGER_CST, for the parameter
   with that number, or an address, or null.  */
hash_map<int_hash<int, -1, -2>, behaviour *> summaries;

/* The number of the parameter whose incoming value is ROOT, or null.  */
tree
parameter_number (tree root)
{
  if (TREE_CODE (root) != SSA_NAME || !SSA_NAME_IS_DEFAULT_DEF (root))
    return NULL_TREE;
  int number = 0;
  for (tree parameter = DECL_ARGUMENTS (cfun->decl); parameter;
       parameter = DECL_CHAIN (parameter), number++)
    if (parameter == SSA_NAME_VAR (root))
      return size_int (number);
  return NULL_TREE;
}

bool
is_in_own_frame (tree root)
{
  if (gcall *call = call_behind (root))
    return manages_stack (call);
  if (TREE_CODE (root) != SSA_NAME)
    return auto_var_in_fn_p (root, cfun->decl);
  /* The caller sees a result that is returned in memory as its own store.  */
  return SSA_NAME_IS_DEFAULT_DEF (root) && SSA_NAME_VAR (root)
         && TREE_CODE (SSA_NAME_VAR (root)) == RESULT_DECL;
}

/* Give MADE, which is direct, the extent of its reference.  */
void
measure (touch *made)
{
  poly_int64 offset, size, most;
  bool reverse;
  tree base = get_ref_base_and_extent (made->reference, &offset, &size, &most,
                                       &reverse);
  if (!known_size_p (most))
    return;
  made->offset = bits_to_bytes_round_down (offset).to_constant ();
  if (TREE_CODE (base) == MEM_REF)
    made->offset += int_cst_value (TREE_OPERAND (base, 1));
  made->size = size_int (bits_to_bytes_round_up (most).to_constant ());
}

/* MADE, whose pointer comes from SOURCE, as callers see it.  */
touch
export_touch (touch made, origin source)
{
  if (made.is_direct)
    measure (&made);
  made.is_direct = false;
  made.pointer = !source.root           ? NULL_TREE
                 : DECL_P (source.root) ? build_fold_addr_expr (source.root)
                                        : parameter_number (source.root);
  made.offset += source.offset;
  made.is_indexed |= !source.is_fixed;
  if (!made.pointer || !source.is_fixed || !made.size
      || TREE_CODE (made.size) != INTEGER_CST)
    {
      made.offset = 0;
      made.size = NULL_TREE;
    }
  return made;
}

bool
are_same (tree one, tree other)
{
  return one == other || (one && other && operand_equal_p (one, other));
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

/* Add MADE to SUMMARY, and return whether that changed it.  */
bool
add_touch (behaviour *summary, touch made)
{
  for (touch &known : summary->touches)
    if (known.is_write == made.is_write && known.is_indexed == made.is_indexed
        && are_same (known.pointer, made.pointer)
        && have_same_path (known.reference, made.reference))
      {
        if (!known.size
            || (known.offset == made.offset
                && are_same (known.size, made.size)))
          return false;
        known.offset = 0;
        known.size = NULL_TREE;
        return true;
      }
  if (made.reference)
    made.reference = keep_alive (generalize (made.reference));
  keep_alive (made.pointer);
  keep_alive (made.size);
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
  if (manages_stack (statement))
    own.is_deep = true;
  else if (!examine (statement, &own))
    summary->obstacle = own.obstacle;
  if (walk_stmt_load_store_addr_ops (statement, nullptr, is_thread_local,
                                     is_thread_local, is_thread_local))
    own.flags |= NODE_ON_CALLER;
  summary->flags |= own.flags;
  summary->is_deep |= own.is_deep;
  summary->is_open_ended |= own.is_open_ended;
  summary->cycles
      += frequency
         * (own.cycles + operation_costs[operation_of (statement)].issue);

  bool changed = false;
  for (const touch &made : own.touches)
    {
      const origin source = origin_of (made.pointer);
      if (!source.root || !is_in_own_frame (source.root))
        changed |= add_touch (summary, export_touch (made, source));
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
      summary->is_open_ended |= loop_depth (block->loop_father) > 0;
      for (gimple *statement : statements_of (block))
        {
          changed |= add_statement (summary, statement, frequency);
          if (!summary->obstacle.empty ())
            return false;
        }
    }
  return changed;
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

/* MADE, from a summary, in terms of the operands of CALL.  */
touch
import_touch (touch made, gcall *call)
{
  if (!made.pointer || TREE_CODE (made.pointer) != INTEGER_CST)
    return made;
  const unsigned number = tree_to_uhwi (made.pointer);
  made.pointer = number < gimple_call_num_args (call)
                     ? gimple_call_arg (call, number)
                     : NULL_TREE;
  if (!made.pointer || !POINTER_TYPE_P (TREE_TYPE (made.pointer)))
    made.pointer = made.size = NULL_TREE;
  return made;
}

}

unsigned
summarize_function ()
{
  behaviour *summary = new behaviour;
  summaries.put (DECL_UID (cfun->decl), summary);
  summary->flags = NODE_MAY_TRAP | NODE_MAY_HANG;
  summary->is_deep = has_large_frame ();
  bool changed = add_body (summary);
  if (!summary->obstacle.empty () || !calls_itself ())
    return 0;
  const double cycles = summary->cycles;
  while (changed)
    changed = add_body (summary);
  summary->cycles = cycles * assumed_recursions;
  summary->is_deep = summary->is_open_ended = true;
  return 0;
}

bool
examine_by_summary (gcall *call, behaviour *result)
{
  tree callee = definite_callee (call);
  behaviour **found = callee ? summaries.get (DECL_UID (callee)) : nullptr;
  if (!found)
    return false;
  const behaviour &summary = **found;
  if (!summary.obstacle.empty ())
    result->obstacle = "calls " + quote (callee, "a function") + ", which "
                       + summary.obstacle;
  result->flags |= summary.flags;
  result->is_deep = summary.is_deep;
  result->is_open_ended = summary.is_open_ended;
  result->cycles = summary.cycles;
  for (const touch &made : summary.touches)
    result->touches.safe_push (import_touch (made, call));
  return true;
}

}
