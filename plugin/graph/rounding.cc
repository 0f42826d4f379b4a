/* Keeping floating-point results exact.

   Long after this pass, GCC fuses a multiplication with the additions that use
   it, if they are all in its block.  So a product stays with its users, and
   the loop is refused where later passes could treat a stage otherwise than
   the original: the vectorizer unfuses a sum, but not in its scalar tail.

   With -ffast-math each form of a loop may round differently, so the loop is
   pinned to one form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/phases.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

/* The type of the floating-point value that STATEMENT makes or uses.  */
tree
float_type_in (gimple *statement)
{
  for (unsigned index = 0; index < gimple_num_ops (statement); index++)
    if (tree operand = gimple_op (statement, index))
      if (TREE_TYPE (operand) && FLOAT_TYPE_P (TREE_TYPE (operand)))
        return TREE_TYPE (operand);
  return NULL_TREE;
}

bool
has_excess_precision ()
{
  const flt_eval_method method
      = targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT);
  return method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT
         && method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT16;
}

bool
is_relaxed ()
{
  return flag_unsafe_math_optimizations || flag_associative_math
         || flag_reciprocal_math || flag_finite_math_only
         || !flag_signed_zeros;
}

tree_code
code_of (gimple *statement)
{
  return is_gimple_assign (statement) ? gimple_assign_rhs_code (statement)
                                      : ERROR_MARK;
}

bool
is_fusable_product (gimple *statement)
{
  tree type = float_type_in (statement);
  return code_of (statement) == MULT_EXPR && type
         && flag_fp_contract_mode == FP_CONTRACT_FAST
         && direct_internal_fn_supported_p (IFN_FMA, type, OPTIMIZE_FOR_SPEED);
}

bool
is_addition (gimple *statement)
{
  const tree_code code = code_of (statement);
  return code == PLUS_EXPR || code == MINUS_EXPR || code == NEGATE_EXPR;
}

/* Whether ADDITION leads, through others, to the header of its own loop.  */
bool
accumulates (gimple *addition)
{
  const basic_block header = gimple_bb (addition)->loop_father->header;
  hash_set<gimple *> seen;
  auto_vec<gimple *> pending;
  for (pending.safe_push (addition); !pending.is_empty ();)
    for (gimple *user : users_of (gimple_get_lhs (pending.pop ())))
      if (is_a<gphi *> (user) && gimple_bb (user) == header)
        return true;
      else if ((is_addition (user) || is_a<gphi *> (user)) && !seen.add (user))
        pending.safe_push (user);
  return false;
}

/* Whether the plain build might vectorize CYCLE.  */
bool
may_vectorize (class loop *cycle)
{
  if (!flag_tree_loop_vectorize || !single_exit (cycle))
    return false;
  const trip_count count = count_trips (cycle);
  return count.exit
         && (TREE_CODE (count.last_index) == INTEGER_CST
             || flag_vect_cost_model != VECT_COST_MODEL_VERY_CHEAP);
}

/* Keep the loop around PRODUCT, which feeds a sum, as the vectorizer would
   find it in the original.  What is known about aliases is not the same in a
   stage, so it must have no stores.  */
bool
keep_whole (candidate &loop, unsigned product)
{
  class loop *cycle = gimple_bb (loop.statements[product])->loop_father;
  for (const access &made : loop.accesses)
    if (made.made.is_write
        && flow_bb_inside_loop_p (cycle, gimple_bb (made.statement)))
      return false;
  for (unsigned node = 0; node < loop.statements.length (); node++)
    if (flow_bb_inside_loop_p (cycle, gimple_bb (loop.statements[node])))
      loop.tie (node, product);
  return cycle != loop.body.loop;
}

bool
keep_fused (candidate &loop, unsigned product)
{
  gimple *statement = loop.statements[product];
  const basic_block block = gimple_bb (statement);
  bool is_used_inside = false, is_added = false, is_summed = false;
  for (gimple *user : users_of (gimple_get_lhs (statement)))
    {
      is_used_inside |= loop.body.contains (gimple_bb (user));
      is_added |= is_addition (user);
      is_summed |= is_addition (user) && accumulates (user);
      if (is_addition (user) && gimple_bb (user) != block)
        return false;
    }
  if (!is_added)
    return is_used_inside;

  loop.is_fragile = true;
  loop.tie (product, product);
  for (gimple *user : users_of (gimple_get_lhs (statement)))
    if (loop.node_of (user) != NO_INDEX)
      loop.tie (loop.node_of (user), product);
  return !is_summed || !may_vectorize (block->loop_father)
         || keep_whole (loop, product);
}

/* Whether STATEMENT calls a function with vector versions, which round in
   their own way.  gfortran declares those of libm by default.  */
bool
has_vector_version (gimple *statement)
{
  tree callee = is_gimple_call (statement) ? gimple_call_fndecl (statement)
                                           : NULL_TREE;
  return callee
         && lookup_attribute ("omp declare simd", DECL_ATTRIBUTES (callee));
}

bool
keep_calls_scalar (candidate &loop)
{
  for (gimple *statement : loop.statements)
    if (has_vector_version (statement))
      {
        loop.is_fragile = true;
        if (may_vectorize (gimple_bb (statement)->loop_father))
          return loop.refuse (quote (gimple_call_fndecl (statement))
                              + at_line (statement)
                              + " has a vector version that rounds otherwise");
      }
  return true;
}

/* Some tunings leave a chain of sums unfused if it spans its block.  So all
   products and branches go in one stage, whose blocks are the original's.  */
void
keep_blocks (candidate &loop)
{
  unsigned first = NO_INDEX;
  for (unsigned node = 0; node < loop.statements.length (); node++)
    if (is_fusable_product (loop.statements[node])
        && (loop.graph.nodes[node].flags & NODE_UNIQUE))
      {
        first = MIN (first, node);
        loop.tie (node, first);
      }
  for (unsigned node = 0; node < loop.statements.length (); node++)
    if (is_ctrl_stmt (loop.statements[node])
        && !(loop.graph.nodes[node].flags & NODE_EXIT))
      loop.add_edge (node, first, EDGE_DATA);
}

}

bool
keep_rounding (candidate &loop)
{
  bool has_float = false;
  for (gimple *statement : loop.statements)
    has_float |= float_type_in (statement) != NULL_TREE;
  if (!has_float)
    return true;
  if (has_excess_precision ())
    return loop.refuse ("storing its values would round them "
                        "(-mfpmath=sse may help)");
  if (is_relaxed ())
    return (loop.is_pinned = loop.has_exact_trips ())
           || loop.refuse ("with -ffast-math its result would depend on "
                           "timing, since its trip count is unknown");

  for (unsigned node = 0; node < loop.statements.length (); node++)
    if (is_fusable_product (loop.statements[node]) && !keep_fused (loop, node))
      return loop.refuse ("a product" + at_line (loop.statements[node])
                          + " might be fused differently "
                            "(-ffp-contract=off may help)");
  if (loop.is_fragile && param_avoid_fma_max_bits)
    keep_blocks (loop);
  return keep_calls_scalar (loop);
}

}
