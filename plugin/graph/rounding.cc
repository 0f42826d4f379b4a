/* Keeping floating-point results exact.  With -ffast-math each form of a loop
   may round differently, so the loop is pinned to one form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/fusing/sums.h"
#include "plugin/graph/fusing.h"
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
        loop.stays_scalar = true;
        if (may_be_vectorized (gimple_bb (statement)->loop_father))
          return loop.refuse (quote (gimple_call_fndecl (statement))
                              + at_line (statement)
                              + " has a vector version that rounds otherwise");
      }
  return true;
}

}

bool
rounds_by_source_alone ()
{
  return !has_excess_precision () && !is_relaxed ()
         && !can_fuse (double_type_node);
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

  return keep_fusing (loop) && keep_calls_scalar (loop);
}

}
