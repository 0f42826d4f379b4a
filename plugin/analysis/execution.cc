/* Conditions of execution, found by climbing the dominator tree.  Each step
   goes to a block that runs just as often, or passes an invariant test.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/execution.h"

namespace dswp
{

namespace
{

/* Longer conditions are not worth their code.  */
constexpr int most_tests = 6;

/* Whether every iteration of LOOP comes to an exit test.  Then a block that
   post-dominates another follows it in the same iteration.  */
bool
tests_every_iteration (class loop *loop)
{
  if (!loop_outer (loop))
    return true;
  for (edge exit : get_loop_exit_edges (loop))
    if (dominated_by_p (CDI_DOMINATORS, loop->latch, exit->src))
      return true;
  return false;
}

/* The nearest dominator of BLOCK that is not in a loop that BLOCK is after. */
basic_block
dominator_beside (basic_block block)
{
  basic_block above = get_immediate_dominator (CDI_DOMINATORS, block);
  while (above->loop_father != block->loop_father)
    above
        = get_immediate_dominator (CDI_DOMINATORS, above->loop_father->header);
  return above;
}

/* The test that leads to BLOCK from ABOVE, as known before LOOP; or null.  */
tree
test_between (const evolutions &known, class loop *loop, basic_block above,
              basic_block block)
{
  gcond *test = safe_dyn_cast<gcond *> (branch_of (above));
  if (!test || !single_pred_p (block) || single_pred (block) != above
      || FLOAT_TYPE_P (TREE_TYPE (gimple_cond_lhs (test)))
      || loop_exits_from_bb_p (above->loop_father, above))
    return NULL_TREE;
  tree condition = build2 (gimple_cond_code (test), boolean_type_node,
                           gimple_cond_lhs (test), gimple_cond_rhs (test));
  if (single_pred_edge (block)->flags & EDGE_FALSE_VALUE)
    condition = invert_truthvalue (condition);
  return known.hoist (loop, &condition) ? condition : NULL_TREE;
}

}

tree
execution_condition (const evolutions &known, class loop *loop,
                     basic_block block, repetition often)
{
  if (!tests_every_iteration (loop))
    return NULL_TREE;
  if (!dom_info_available_p (CDI_POST_DOMINATORS))
    calculate_dominance_info (CDI_POST_DOMINATORS);
  if (!dom_info_available_p (CDI_DOMINATORS))
    calculate_dominance_info (CDI_DOMINATORS);

  /* The entry block has no post-dominators.  */
  basic_block first
      = loop_outer (loop) ? loop->header : single_succ (loop->header);
  tree condition = boolean_true_node;
  for (int tests = 0; block != first;)
    {
      class loop *inner = block->loop_father;
      if (block == inner->header)
        {
          if (often == repetition::always
              && (!single_exit (inner) || !known.last_index_of (inner)))
            return NULL_TREE;
          block = loop_preheader_edge (inner)->src;
          continue;
        }
      basic_block above = dominator_beside (block);
      if (!dominated_by_p (CDI_POST_DOMINATORS, above, block))
        {
          tree test = test_between (known, loop, above, block);
          if (!test || tests++ == most_tests)
            return NULL_TREE;
          condition = fold_build2 (TRUTH_AND_EXPR, boolean_type_node,
                                   condition, test);
        }
      block = above;
    }
  return condition;
}

}
