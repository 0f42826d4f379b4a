/* Estimates.  Without a profile GCC takes any loop to make a handful of
   iterations, but a nest that is worth threads has longer ones.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/cost.h"

namespace dswp
{

namespace
{

constexpr HOST_WIDE_INT short_trips = 1 << 16;

enum operation
operation_of_assignment (gimple *statement)
{
  if (gimple_store_p (statement))
    return OPERATION_STORE;
  if (gimple_assign_load_p (statement))
    return OPERATION_LOAD;
  const tree_code code = gimple_assign_rhs_code (statement);
  if (FLOAT_TYPE_P (TREE_TYPE (gimple_assign_lhs (statement)))
      && !gimple_assign_single_p (statement))
    return code == RDIV_EXPR ? OPERATION_FLOAT_DIVIDE : OPERATION_FLOAT;
  switch (code)
    {
    case SSA_NAME:
    CASE_CONVERT:
      return OPERATION_MOVE;
    case MULT_EXPR:
      return integer_pow2p (gimple_assign_rhs2 (statement))
                 ? OPERATION_MOVE
                 : OPERATION_MULTIPLY;
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
      return CONSTANT_CLASS_P (gimple_assign_rhs2 (statement))
                 ? OPERATION_MULTIPLY
                 : OPERATION_DIVIDE;
    default:
      return OPERATION_INTEGER;
    }
}

enum operation
operation_of_call (gimple *call)
{
  const combined_fn function = gimple_call_combined_fn (call);
  if (function == CFN_SQRT || function == CFN_BUILT_IN_SQRT
      || function == CFN_BUILT_IN_SQRTF)
    return OPERATION_FLOAT_DIVIDE;
  if (gimple_call_internal_p (call))
    return OPERATION_MULTIPLY;
  return function != CFN_LAST
                 && FLOAT_TYPE_P (
                     gimple_call_return_type (as_a<gcall *> (call)))
             ? OPERATION_MATH
             : OPERATION_CALL;
}

double
ratio (profile_count part, profile_count whole)
{
  return part.initialized_p () && whole.nonzero_p ()
             ? part.to_sreal_scale (whole).to_double ()
             : 1;
}

profile_count
entry_count (class loop *loop)
{
  profile_count count = profile_count::zero ();
  for (edge in : loop->header->preds)
    if (!flow_bb_inside_loop_p (loop, in->src))
      count += in->count ();
  return count;
}

double
expected_trips (class loop *loop)
{
  const HOST_WIDE_INT estimate = get_estimated_loop_iterations_int (loop);
  if (estimate >= 0)
    return estimate + 1;
  const HOST_WIDE_INT most = get_max_loop_iterations_int (loop);
  const double assumed
      = single_exit (loop) ? assumed_trips : assumed_search_trips;
  return most >= 0 && most < assumed ? most + 1 : assumed;
}

}

enum operation
operation_of (gimple *statement)
{
  switch (gimple_code (statement))
    {
    case GIMPLE_ASSIGN:
      return operation_of_assignment (statement);
    case GIMPLE_CALL:
      return operation_of_call (statement);
    case GIMPLE_PHI:
      return OPERATION_MOVE;
    default:
      return OPERATION_BRANCH;
    }
}

double
frequency_in (class loop *loop, basic_block block)
{
  double frequency = 1;
  profile_count count = block->count;
  for (class loop *inner = block->loop_father; inner != loop;
       inner = loop_outer (inner))
    {
      frequency *= MIN (ratio (count, inner->header->count), 1)
                   * expected_trips (inner);
      count = entry_count (inner);
    }
  return frequency * MIN (ratio (count, loop->header->count), 1);
}

bool
is_short (class loop *loop)
{
  const HOST_WIDE_INT most = get_max_loop_iterations_int (loop);
  return most >= 0 && most < short_trips;
}

}
