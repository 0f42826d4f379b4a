/* Keeping floating-point results exact.  With -ffast-math each form of a loop
   may round differently, so the loop keeps to one form and one block size.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/vectorizer.h"
#include "plugin/fusing/sums.h"
#include "plugin/graph/steps.h"

namespace dswp
{
namespace
{

/* Whether STATEMENT makes or uses a floating-point value.  */
bool
has_float (gimple *statement)
{
  return std::ranges::any_of (
      std::span (gimple_ops (statement), gimple_num_ops (statement)),
      [] (tree operand)
        {
          return operand && TREE_TYPE (operand)
                 && FLOAT_TYPE_P (TREE_TYPE (operand));
        });
}

/* The vector versions of a function round in their own way.  gfortran declares
   those of libm by default.  */
or_refusal<>
keep_calls_scalar (dependence_graph &graph)
{
  for (gimple *statement : graph.loop.statements)
    if (tree callee = is_gimple_call (statement)
                          ? gimple_call_fndecl (statement)
                          : NULL_TREE;
        callee
        && lookup_attribute ("omp declare simd", DECL_ATTRIBUTES (callee)))
      {
        graph.stays_scalar = true;
        if (may_be_vectorized (gimple_bb (statement)->loop_father))
          return refuse (quote (callee) + at_line (statement)
                         + " has a vector version that rounds otherwise");
      }
  return {};
}

}

or_refusal<>
keep_rounding (dependence_graph &graph)
{
  if (std::ranges::none_of (graph.loop.statements, has_float))
    return {};
  if (has_excess_precision ())
    return refuse (
        "storing its values would round them (-mfpmath=sse may help)");
  if (!is_math_relaxed ())
    return keep_fusing (graph).and_then (
        [&] { return keep_calls_scalar (graph); });
  if (!graph.loop.has_exact_trips ())
    return refuse ("with -ffast-math its result would depend on timing, since "
                   "its trip count is unknown");
  graph.needs_fixed_blocks = true;
  return {};
}

}
