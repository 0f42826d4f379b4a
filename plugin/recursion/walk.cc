/* Recursive walks.  Only those are taken whose loop has a good chance, since a
   twin that is not pipelined is wasted code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/recursion/walk.h"
#include "plugin/analysis/body.h"
#include "plugin/analysis/cost.h"
#include "plugin/directives/placement.h"
#include "plugin/fusing/sums.h"
#include "plugin/support/options.h"

namespace dswp
{

namespace
{

constexpr unsigned most_self_calls = 8;
constexpr unsigned most_statements = 400;
constexpr int deepest_callee = 4;

/* The memory from which POINTER is set in BLOCK or the ones that lead straight
   to it, or null.  */
tree
source_of (tree pointer, basic_block block)
{
  for (; POINTER_TYPE_P (TREE_TYPE (pointer)); block = single_pred (block))
    {
      for (gimple *statement : statements_of (block))
        if (gimple_assign_load_p (statement)
            && gimple_assign_lhs (statement) == pointer)
          return gimple_assign_rhs1 (statement);
      if (!single_pred_p (block))
        break;
    }
  return NULL_TREE;
}

/* Whether CALL passes a child, and arguments of the right types.  */
bool
descends (gcall *call)
{
  bool has_child = false;
  unsigned index = 0;
  for (tree parameter = DECL_ARGUMENTS (cfun->decl); parameter;
       parameter = DECL_CHAIN (parameter), index++)
    {
      if (index == gimple_call_num_args (call)
          || !useless_type_conversion_p (
              TREE_TYPE (parameter),
              TREE_TYPE (gimple_call_arg (call, index))))
        return false;
      has_child |= source_of (gimple_call_arg (call, index), gimple_bb (call))
                   != NULL_TREE;
    }
  tree result = gimple_call_lhs (call);
  return has_child && index == gimple_call_num_args (call)
         && (!result || is_gimple_reg (result));
}

bool
holds_self_call (const class loop *cycle, function *in)
{
  for (gimple *statement : statements_of (in))
    if (is_inside (cycle, statement) && is_self_call (statement, in->decl))
      return true;
  return false;
}

/* The cycles of one call of FUNCTION without its recursion, or a negative
   number if it calls what is neither in sight nor built in.  */
double
own_cycles (function *in, int depth)
{
  double cycles = 0;
  basic_block block;
  FOR_EACH_BB_FN (block, in)
    {
      const class loop *cycle = block->loop_father;
      const double frequency
          = loop_outer (cycle) && !holds_self_call (cycle, in) ? assumed_trips
                                                               : 1;
      for (gimple *statement : statements_of (block))
        {
          double own = operation_costs[operation_of (statement)].issue;
          if (is_gimple_call (statement) && !is_self_call (statement, in->decl)
              && !gimple_call_builtin_p (statement)
              && !gimple_call_internal_p (statement))
            {
              tree callee = gimple_call_fndecl (statement);
              function *body
                  = callee ? DECL_STRUCT_FUNCTION (callee) : nullptr;
              if (!body || !body->cfg || depth == deepest_callee
                  || (own = own_cycles (body, depth + 1)) < 0)
                return -1;
            }
          cycles += frequency * own;
        }
    }
  return cycles;
}

/* Whether a twin can keep a TYPE in a register, and on a stack of its own.  */
bool
is_plain_type (tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
          || FLOAT_TYPE_P (type) || VECTOR_TYPE_P (type)
          || TREE_CODE (type) == NULLPTR_TYPE
          || TREE_CODE (type) == OFFSET_TYPE)
         && TYPE_MODE (type) != BLKmode
         && !variably_modified_type_p (type, NULL_TREE);
}

bool
is_plain_variable (tree variable)
{
  return is_gimple_reg (variable) && is_plain_type (TREE_TYPE (variable));
}

/* Whether the function is called as a twin is, and returns in registers.  */
bool
has_plain_signature ()
{
  tree type = TREE_TYPE (cfun->decl), result = DECL_RESULT (cfun->decl);
  for (tree parameter : parameters_of (cfun->decl))
    if (!is_plain_variable (parameter))
      return false;
  return !cfun->stdarg && !DECL_STATIC_CHAIN (cfun->decl)
         && comp_type_attributes (
                type, build_type_attribute_variant (type, NULL_TREE))
                == 1
         && (VOID_TYPE_P (TREE_TYPE (result))
             || (is_plain_type (TREE_TYPE (result))
                 && !DECL_BY_REFERENCE (result)
                 && !aggregate_value_p (result, cfun->decl)));
}

bool
has_plain_frame ()
{
  for (tree variable : cfun->local_decls)
    if (!is_global_var (variable) && !is_plain_variable (variable))
      return false;
  return !cfun->calls_alloca && !cfun->calls_setjmp
         && !cfun->has_nonlocal_label && !cfun->has_forced_label_in_static
         && !cfun->has_musttail && !cfun->eh->region_tree
         && has_plain_signature ();
}

/* Whether STATEMENT may stand in a walk.  One that relinks is none.  */
bool
suits_walk (gimple *statement)
{
  if (tree result = gimple_get_lhs (statement);
      result && TREE_CODE (result) == SSA_NAME
      && !is_plain_type (TREE_TYPE (result)))
    return false;
  if (is_self_call (statement, cfun->decl))
    return descends (as_a<gcall *> (statement));
  if (gimple_store_p (statement)
      && POINTER_TYPE_P (TREE_TYPE (gimple_get_lhs (statement))))
    return false;
  return is_a<gassign *> (statement) || is_a<gcall *> (statement)
         || is_a<gcond *> (statement) || is_a<greturn *> (statement);
}

unsigned
self_calls_in (basic_block block)
{
  unsigned calls = 0;
  for (gimple *statement : statements_of (block))
    calls += is_self_call (statement, cfun->decl);
  return calls;
}

bool
is_walk ()
{
  unsigned calls = 0, statements = 0;
  if (!tree_versionable_function_p (cfun->decl))
    return false;
  for (gimple *statement : statements_of (cfun))
    {
      if (any_object (statement, [] (tree object)
                        { return TREE_CODE (object) == LABEL_DECL; })
          || !suits_walk (statement) || ++statements > most_statements)
        return false;
      calls += is_self_call (statement, cfun->decl);
    }
  return IN_RANGE (calls, 1, most_self_calls) && has_plain_frame ()
         && !has_directives () && !has_excess_precision ()
         && !is_math_relaxed () && !can_fuse (double_type_node);
}

/* Whether one call may make several, so that the walk is not down one path. */
bool
forks ()
{
  basic_block block;
  auto_vec<basic_block> pending;
  hash_set<basic_block> after_call;
  FOR_EACH_BB_FN (block, cfun)
    if (self_calls_in (block) > 1)
      return true;
    else if (self_calls_in (block))
      pending.safe_push (block);
  while (!pending.is_empty ())
    for (edge out : pending.pop ()->succs)
      if (out->dest == EXIT_BLOCK_PTR_FOR_FN (cfun)
          || after_call.add (out->dest))
        continue;
      else if (self_calls_in (out->dest))
        return true;
      else
        pending.safe_push (out->dest);
  return false;
}

}

bool
is_self_call (const gimple *statement, tree function)
{
  return is_gimple_call (statement)
         && gimple_call_fndecl (statement) == function;
}

bool
takes_one_of_many (gcall *call)
{
  for (unsigned index = 0; index < gimple_call_num_args (call); index++)
    if (tree source
        = source_of (gimple_call_arg (call, index), gimple_bb (call)))
      if (TREE_CODE (source) == ARRAY_REF || TREE_CODE (source) == MEM_REF)
        return true;
  return false;
}

walk_weight
weigh_walk ()
{
  const double cycles = is_walk () ? own_cycles (cfun, 0) : -1;
  if (cycles >= (options.force ? 0 : fewest_walk_node_cycles))
    return walk_weight::heavy;
  return cycles >= 0 && forks () ? walk_weight::light : walk_weight::none;
}

}
