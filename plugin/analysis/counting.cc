/* Trip counts and induction variables, from GCC's scalar evolutions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/counting.h"

namespace dswp
{

namespace
{

/* Whether EXPRESSION can be evaluated where the program would not have.  */
bool
is_safe_early (tree expression)
{
  return !contains_abnormal_ssa_name_p (expression)
         && !generic_expr_could_trap_p (expression);
}

bool
fits_word (tree value)
{
  return TYPE_PRECISION (TREE_TYPE (value)) <= TYPE_PRECISION (sizetype);
}

/* Prefer a count that is surely right, and then one that is not constant,
   since a constant beside it is usually the size of an array.  */
int
merit (const trip_count &count)
{
  return 2 * integer_nonzerop (count.assumption)
         + (TREE_CODE (count.last_index) != INTEGER_CST);
}

}

trip_count
count_trips (class loop *loop)
{
  trip_count best;
  for (edge exit : get_loop_exit_edges (loop))
    {
      tree_niter_desc found;
      if (exit->src->loop_father != loop
          || !number_of_iterations_exit_assumptions (loop, exit, &found,
                                                     nullptr)
          || !fits_word (found.niter) || !is_safe_early (found.niter)
          || !is_safe_early (found.assumptions)
          || !is_safe_early (found.may_be_zero))
        continue;
      const trip_count count
          = { exit, found.niter, found.assumptions, found.may_be_zero };
      if (!best.exit || merit (count) > merit (best))
        best = count;
    }
  return best;
}

bool
is_affine (class loop *loop, tree expression, affine_iv *result)
{
  return simple_iv (loop, loop, expression, result, true)
         && fits_word (expression) && is_safe_early (result->base)
         && is_safe_early (result->step);
}

}
