/* Stages repeat what GCC fuses in the original loop (see fusing/repeat.h), for
   which a product must be in the stage of its sums.  The code in front of the
   loop must also leave the original as the plain build has it, so the loop is
   refused where a product might be fused across its borders.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/steps.h"

#include "plugin/analysis/vectorizer.h"
#include "plugin/fusing/sums.h"
#include "plugin/support/words.h"

namespace dswp
{
namespace
{

/* How far a result is followed after the loop, in search of a store.  */
constexpr int farthest_store = 4;

/* Whether SUM leads, through others, to the header of a loop.  */
bool
accumulates (gimple *sum)
{
  hash_set<gimple *> seen;
  auto_vec<gimple *> pending;
  for (pending.safe_push (sum); !pending.is_empty ();)
    for (gimple *user : users_of (gimple_get_lhs (pending.pop ())))
      if (is_a<gphi *> (user) && bb_loop_header_p (gimple_bb (user)))
        return true;
      else if ((arithmetic (user).is_sum () || is_a<gphi *> (user))
               && !seen.add (user))
        pending.safe_push (user);
  return false;
}

bool
is_soon_stored (const loop_body &body, tree value, int distance)
{
  for (gimple *user : users_of (value))
    if (tree result = gimple_get_lhs (user);
        result && !body.contains (gimple_bb (user))
        && (TREE_CODE (result) != SSA_NAME
            || (distance && is_soon_stored (body, result, distance - 1))))
      return true;
  return false;
}

/* Whether storing the results of BODY side by side may have GCC pack its sums
   into vectors.  That hangs on costs, which our code after the loop changes.
 */
bool
may_be_packed (const loop_body &body)
{
  const auto is_stored = [&] (tree value)
    {
      return FLOAT_TYPE_P (TREE_TYPE (value))
             && is_soon_stored (body, value, farthest_store);
    };
  return flag_tree_slp_vectorize
         && std::ranges::count_if (body.results (), is_stored) > 1;
}

/* Whether the plain build may fuse PRODUCT, of BODY, with a sum after it: by
   sinking it there, or once the loop is unrolled.  */
bool
may_leave (const loop_body &body, gimple *product)
{
  const auto_vec<gimple *> users = users_of_product (product);
  const auto is_outside
      = [&] (gimple *user) { return !body.contains (gimple_bb (user)); };
  const auto is_exposed = [&] (gimple *user)
    { return is_outside (user) || gimple_store_p (user); };
  return may_be_unrolled (body.loop)
             ? std::ranges::any_of (users, is_exposed)
             : !users.is_empty () && std::ranges::all_of (users, is_outside);
}

/* Likewise for SUM and a product before the loop, or for constants.  */
bool
may_enter (const loop_body &body, gimple *sum)
{
  const auto is_product_from_before = [&] (tree operand)
    {
      if (gphi *phi = body.header_phi (operand))
        operand = entry_value (phi);
      return !body.defines (operand) && product_behind (operand);
    };
  return may_be_unrolled (body.loop)
         && (may_be_folded (sum)
             || std::ranges::any_of (operands_of (sum),
                                     is_product_from_before));
}

/* GCC also folds a negation of the sum into the multiply-add, which changes
   the sign of a zero.  */
void
tie_to_sums (dependence_graph &graph, gimple *product)
{
  const loop_facts &loop = graph.loop;
  const auto_vec<gimple *> sums = users_of_product (product);
  class loop *cycle = gimple_bb (product)->loop_father;
  for (gimple *sum : sums)
    if (!arithmetic (sum).is_sum () || gimple_bb (sum)->loop_father != cycle)
      return;
  const auto tie = [&] (gimple *statement)
    { graph.tie ({ loop.node_of (product), loop.node_of (statement) }); };
  std::ranges::for_each (users_of (gimple_get_lhs (product)), tie);
  for (gimple *sum : sums)
    {
      tie (sum);
      for (gimple *user : users_of (gimple_get_lhs (sum)))
        if (arithmetic (user).code == NEGATE_EXPR)
          tie (user);
      if (cycle != loop.body.loop && accumulates (sum)
          && may_be_vectorized (cycle))
        graph.fragile_loops.insert (cycle);
    }
}

}

or_refusal<>
keep_fusing (dependence_graph &graph)
{
  const loop_facts &loop = graph.loop;
  gimple *doubtful = nullptr;
  for (gimple *statement : loop.statements)
    if (is_fusable_product (statement))
      {
        if (may_leave (loop.body, statement)
            || (std::ranges::any_of (users_of_product (statement),
                                     is_fusable_sum)
                && may_be_packed (loop.body)))
          doubtful = statement;
        tie_to_sums (graph, statement);
      }
    else if (is_fusable_sum (statement) && may_enter (loop.body, statement))
      doubtful = statement;
  return doubtful ? refuse (fusing_refusal (at_line (doubtful)))
                  : or_refusal<> ();
}

}
