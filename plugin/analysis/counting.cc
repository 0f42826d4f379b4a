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

trip_count
find_count (class loop *loop)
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
      trip_count count = { exit, found.niter, found.assumptions,
                           found.may_be_zero, found.control.base };
      if (count.start && cst_and_fits_in_hwi (found.control.step)
          && (count.step = int_cst_value (found.control.step)))
        count.bound = found.bound;
      if (!best.exit || merit (count) > merit (best))
        best = count;
    }
  return best;
}

/* The most definitions that are looked through for one expression.  */
constexpr int most_expansions = 16;
constexpr unsigned short_count_bits = 20;

struct hoisting
{
  class loop *loop;
  int expansions_left;
};

/* NAME as known before the loop of STATE, if in other names; or null.  */
tree
expand_name (tree name, hoisting *state)
{
  gimple *definition = SSA_NAME_DEF_STMT (name);
  if (!state->expansions_left--)
    return NULL_TREE;
  if (is_gimple_assign (definition) && !gimple_vuse (definition)
      && !gimple_could_trap_p (definition) && !FLOAT_TYPE_P (TREE_TYPE (name)))
    return unshare_expr_without_location (
        gimple_assign_rhs_to_tree (definition));
  return is_a<gphi *> (definition) && gimple_phi_num_args (definition) == 1
             ? gimple_phi_arg_def (definition, 0)
             : NULL_TREE;
}

/* Stops a walk at what cannot be hoisted.  */
tree
hoist_operand (tree *operand, int *walk_subtrees, void *data)
{
  hoisting *state = static_cast<hoisting *> (data);
  const bool is_root = !loop_outer (state->loop);
  while (TREE_CODE (*operand) == SSA_NAME)
    {
      basic_block block = gimple_bb (SSA_NAME_DEF_STMT (*operand));
      if (!block || !flow_bb_inside_loop_p (state->loop, block))
        return is_root && TREE_CODE (SSA_NAME_VAR (*operand)) != PARM_DECL
                   ? *operand
                   : NULL_TREE;
      tree expansion = expand_name (*operand, state);
      if (!expansion)
        return *operand;
      *operand = expansion;
    }
  *walk_subtrees = EXPR_P (*operand);
  return is_root && auto_var_in_fn_p (*operand, cfun->decl) ? *operand
                                                            : NULL_TREE;
}

std::unique_ptr<hash_map<class loop *, trip_count>> counts;

}

bool
trip_count::is_expensive () const
{
  bool may_overflow;
  return expression_expensive_p (last_index, &may_overflow);
}

trip_count
count_trips (class loop *loop)
{
  if (!counts)
    counts.reset (new hash_map<class loop *, trip_count>);
  if (const trip_count *known = counts->get (loop))
    return *known;
  const trip_count found = find_count (loop);
  counts->put (loop, found);
  return found;
}

void
forget_counts ()
{
  counts.reset ();
}

tree
last_index_of (class loop *loop)
{
  const trip_count count = count_trips (loop);
  if (!count.exit || !integer_nonzerop (count.assumption))
    return NULL_TREE;
  if (integer_zerop (count.at_once))
    return count.last_index;
  tree type = TREE_TYPE (count.last_index);
  return fold_build3 (COND_EXPR, type, count.at_once, build_zero_cst (type),
                      count.last_index);
}

bool
is_always_short (class loop *loop)
{
  tree last_index = last_index_of (loop);
  return last_index
         && (TREE_CODE (last_index) == INTEGER_CST
                 ? wi::min_precision (wi::to_wide (last_index), UNSIGNED)
                 : TYPE_PRECISION (TREE_TYPE (last_index)))
                <= short_count_bits;
}

bool
hoist_operands (class loop *loop, tree *expression)
{
  hoisting state = { loop, most_expansions };
  tree copy = unshare_expr_without_location (*expression);
  if (walk_tree (&copy, hoist_operand, &state, nullptr))
    return false;
  *expression = copy;
  return true;
}

bool
hoist (class loop *loop, tree *expression)
{
  tree copy = *expression;
  if (!hoist_operands (loop, &copy) || !is_safe_early (copy))
    return false;
  *expression = copy;
  return true;
}

bool
is_affine (class loop *loop, tree expression, affine_iv *result)
{
  if (!loop_outer (loop))
    {
      *result = { expression, size_zero_node, true };
      return hoist (loop, &result->base);
    }
  return simple_iv (loop, loop, expression, result, true)
         && fits_word (expression) && is_safe_early (result->base)
         && is_safe_early (result->step);
}

}
