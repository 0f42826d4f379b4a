/* Trip counts.  GCC finds most; here are also those whose bound is one of our
   invariants, as in "for (i = 0; i < grid->width; i++)".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/evolutions.h"

namespace dswp
{
namespace
{

constexpr unsigned short_count_bits = 20;

/* GCC's counts, which do not depend on our invariants.  */
std::map<class loop *, trip_count> counts;

/* Prefer a count that is surely right, and then one that is not constant,
   since a constant beside it is usually the size of an array.  */
void
keep_better (trip_count &best, const trip_count &found)
{
  const auto merit = [] (const trip_count &count)
    {
      return 2 * integer_nonzerop (count.assumption)
             + (TREE_CODE (count.last_index) != INTEGER_CST);
    };
  if (found.exit
      && TYPE_PRECISION (TREE_TYPE (found.last_index))
             <= TYPE_PRECISION (sizetype)
      && std::ranges::all_of (
          std::array{ found.last_index, found.assumption, found.at_once },
          is_safe_early)
      && (!best.exit || merit (found) > merit (best)))
    best = found;
}

trip_count
count_by_gcc (class loop *loop)
{
  const auto [known, is_new] = counts.try_emplace (loop);
  if (is_new)
    for (edge exit : get_loop_exit_edges (loop))
      if (tree_niter_desc found; exit->src->loop_father == loop
                                 && number_of_iterations_exit_assumptions (
                                     loop, exit, &found, nullptr))
        {
          const HOST_WIDE_INT step
              = found.control.base && cst_and_fits_in_hwi (found.control.step)
                    ? int_cst_value (found.control.step)
                    : 0;
          keep_better (known->second,
                       { exit, found.niter, found.assumptions,
                         found.may_be_zero, found.control.base,
                         step ? found.bound : NULL_TREE, step });
        }
  return known->second;
}

/* Complete COUNT, of LOOP, which goes on while its variable compares with the
   bound by CODE.  Return false if it might wrap round or step past.  */
bool
solve (class loop *loop, tree_code code, bool may_wrap, trip_count &count)
{
  tree low = count.start, high = count.bound;
  if (count.step < 0)
    {
      std::swap (low, high);
      code = swap_tree_comparison (code);
    }
  tree type = unsigned_type_for (TREE_TYPE (low)), one = build_one_cst (type);
  tree stride = build_int_cst (type, absu_hwi (count.step));
  tree distance = fold_build2 (MINUS_EXPR, type, fold_convert (type, high),
                               fold_convert (type, low));
  const bool is_sure = integer_onep (stride) && code != LE_EXPR;
  if (!is_sure && (may_wrap || (code == NE_EXPR && !single_exit (loop))))
    return false;

  const bool rounds_up = code == LT_EXPR && !is_sure;
  count.last_index = fold_build2 (
      TRUNC_DIV_EXPR, type,
      rounds_up ? fold_build2 (MINUS_EXPR, type, distance, one) : distance,
      stride);
  if (rounds_up || code == LE_EXPR)
    count.last_index = fold_build2 (PLUS_EXPR, type, count.last_index, one);
  count.assumption = code != LE_EXPR || single_exit (loop)
                         ? boolean_true_node
                         : fold_build2 (NE_EXPR, boolean_type_node, distance,
                                        TYPE_MAX_VALUE (type));
  count.at_once = code == NE_EXPR
                      ? boolean_false_node
                      : simplify_using_initial_conditions (
                            loop, fold_build2 (rounds_up ? GE_EXPR : GT_EXPR,
                                               boolean_type_node, low, high));
  count.stays_below = is_sure && code == LT_EXPR && count.step > 0;
  return code == NE_EXPR || code == LT_EXPR || code == LE_EXPR;
}

}

trip_count
evolutions::count_by_invariant (class loop *loop, edge exit) const
{
  gcond *test = safe_dyn_cast<gcond *> (branch_of (exit->src));
  if (!test || exit->src->loop_father != loop
      || !dominated_by_p (CDI_DOMINATORS, loop->latch, exit->src)
      || FLOAT_TYPE_P (TREE_TYPE (gimple_cond_lhs (test)))
      || VECTOR_TYPE_P (TREE_TYPE (gimple_cond_lhs (test))))
    return {};
  tree_code code = gimple_cond_code (test);
  if (exit->flags & EDGE_TRUE_VALUE)
    code = invert_tree_comparison (code, false);
  for (const int side : { 0, 1 })
    {
      affine_iv counter;
      tree bound = gimple_op (test, !side);
      if (!simple_iv (loop, loop, gimple_op (test, side), &counter, false)
          || !cst_and_fits_in_hwi (counter.step)
          || integer_zerop (counter.step) || !hoist (loop, &bound))
        continue;
      trip_count count
          = { .exit = exit,
              .start = counter.base,
              .bound = fold_convert (TREE_TYPE (counter.base), bound),
              .step = int_cst_value (counter.step) };
      if (solve (loop, side ? swap_tree_comparison (code) : code,
                 !counter.no_overflow, count))
        return count;
    }
  return {};
}

trip_count
evolutions::count_trips (class loop *loop) const
{
  trip_count best = count_by_gcc (loop);
  if (!invariants.empty ())
    for (edge exit : get_loop_exit_edges (loop))
      if (exit != best.exit)
        keep_better (best, count_by_invariant (loop, exit));
  return best;
}

void
forget_counts ()
{
  counts.clear ();
}

bool
trip_count::is_expensive () const
{
  bool may_overflow;
  return expression_expensive_p (last_index, &may_overflow);
}

tree
evolutions::last_index_of (class loop *loop) const
{
  const trip_count count = count_trips (loop);
  if (!count.exit || !integer_nonzerop (count.assumption))
    return NULL_TREE;
  tree type = TREE_TYPE (count.last_index);
  return fold_build3 (COND_EXPR, type, count.at_once, build_zero_cst (type),
                      count.last_index);
}

bool
evolutions::is_always_short (class loop *loop) const
{
  tree last_index = last_index_of (loop);
  return last_index
         && (TREE_CODE (last_index) == INTEGER_CST
                 ? wi::min_precision (wi::to_wide (last_index), UNSIGNED)
                 : TYPE_PRECISION (TREE_TYPE (last_index)))
                <= short_count_bits;
}

}
