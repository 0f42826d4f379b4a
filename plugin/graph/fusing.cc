/* Long after this pass, GCC fuses a multiplication with the additions that use
   it, if they are all in its block.  So a product stays with its users, and
   the loop is refused where a pass in between could treat a stage otherwise
   than the original:

     - the loop vectorizer unfuses a sum, but not in its scalar tail;
     - predictive commoning reuses a product of the iteration before;
     - packing neighbouring stores into a vector reorders or splits products.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/fusing.h"
#include "plugin/analysis/sweep.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

/* GCC may unroll a loop of this many iterations completely.  */
constexpr HOST_WIDE_INT most_unrolled = 16;
/* How far a result is followed after the loop, in search of a store.  */
constexpr int farthest_store = 4;

bool
is_float (tree value)
{
  return FLOAT_TYPE_P (TREE_TYPE (value));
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
  return code_of (statement) == MULT_EXPR
         && is_float (gimple_assign_lhs (statement))
         && can_fuse (TREE_TYPE (gimple_assign_lhs (statement)));
}

bool
is_addition (gimple *statement)
{
  const tree_code code = code_of (statement);
  return code == PLUS_EXPR || code == MINUS_EXPR || code == NEGATE_EXPR;
}

/* Whether ADDITION leads, through others, to the header of a loop.  */
bool
accumulates (gimple *addition)
{

  hash_set<gimple *> seen;
  auto_vec<gimple *> pending;
  for (pending.safe_push (addition); !pending.is_empty ();)
    for (gimple *user : users_of (gimple_get_lhs (pending.pop ())))
      if (is_a<gphi *> (user) && bb_loop_header_p (gimple_bb (user)))
        return true;
      else if ((is_addition (user) || is_a<gphi *> (user)) && !seen.add (user))
        pending.safe_push (user);
  return false;
}

/* Whether CYCLE loads the same array in neighbouring iterations.  */
bool
rereads_neighbours (const candidate &loop, class loop *cycle)
{
  auto_vec<footprint> loads;
  for (const access &made : loop.accesses)
    {
      basic_block block = gimple_bb (made.statement);
      footprint shape;
      if (!made.made.is_direct || made.made.is_write
          || block->loop_father != cycle || !is_float (made.made.reference)
          || !find_footprint (cycle, block, made.made, &shape)
          || !cst_and_fits_in_hwi (shape.step) || integer_zerop (shape.step))
        continue;
      for (const footprint &other : loads)
        if (are_parallel (shape, other) && shape.offset != other.offset
            && (shape.offset - other.offset) % int_cst_value (shape.step) == 0)
          return true;
      loads.safe_push (shape);
    }
  return false;
}

bool
may_be_commoned (const candidate &loop, gimple *product)
{
  class loop *cycle = gimple_bb (product)->loop_father;
  return !cycle->inner
         && !expr_invariant_in_loop_p (cycle, gimple_assign_rhs1 (product))
         && !expr_invariant_in_loop_p (cycle, gimple_assign_rhs2 (product))
         && rereads_neighbours (loop, cycle);
}

bool
is_soon_stored (const candidate &loop, tree value, int distance)
{
  for (gimple *user : users_of (value))
    {
      tree result = gimple_get_lhs (user);
      if (result && !loop.body.contains (gimple_bb (user))
          && (TREE_CODE (result) != SSA_NAME
              || (distance && is_soon_stored (loop, result, distance - 1))))
        return true;
    }
  return false;
}

/* Whether LOOP has stores, or results that are stored, that may be neighbours.
 */
bool
may_be_packed (const candidate &loop)
{
  if (!flag_tree_slp_vectorize && !flag_tree_loop_vectorize)
    return false;

  for (const access &made : loop.accesses)
    if (made.made.is_direct && made.made.is_write
        && is_float (made.made.reference))
      {
        class loop *cycle = gimple_bb (made.statement)->loop_father;
        if (IN_RANGE (get_max_loop_iterations_int (cycle), 0, most_unrolled))
          return true;
        for (const access *other = loop.accesses.begin (); other != &made;
             other++)
          if (other->made.is_direct && other->made.is_write
              && other->root == made.root
              && gimple_bb (other->statement) == gimple_bb (made.statement))
            return true;
      }
  unsigned stored = 0;
  for (unsigned node = 0; node < loop.graph.node_count; node++)
    if (loop.graph.nodes[node].flags & NODE_LIVE_OUT)
      {
        tree value = gimple_get_lhs (loop.statements[node]);
        stored += is_float (value)
                  && is_soon_stored (loop, value, farthest_store);
      }
  return stored > 1;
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

/* Set HAS_SUM if PRODUCT is added to a running total.  */
bool
keep_fused (candidate &loop, unsigned product, bool *has_sum)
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
  *has_sum |= is_summed;
  loop.tie (product, product);
  for (gimple *user : users_of (gimple_get_lhs (statement)))
    if (loop.node_of (user) != NO_INDEX)
      loop.tie (loop.node_of (user), product);
  class loop *cycle = block->loop_father, *outer = loop_outer (cycle);
  if (may_be_commoned (loop, statement)
      || (is_summed && loop_outer (outer) && outer->inner == cycle
          && !cycle->next && may_be_vectorized (outer)))
    return false;
  return !is_summed || !may_be_vectorized (cycle)
         || keep_whole (loop, product);
}

bool
is_fused (const candidate &loop, unsigned node)
{
  return is_fusable_product (loop.statements[node])
         && (loop.graph.nodes[node].flags & NODE_UNIQUE);
}

bool
is_ordinary_call (gimple *statement)
{
  return is_gimple_call (statement)
         && gimple_call_combined_fn (statement) == CFN_LAST;
}

bool
are_all_beside_calls (const candidate &loop)
{
  for (unsigned node = 0; node < loop.statements.length (); node++)
    if (is_fused (loop, node))
      {
        const auto_vec<gimple *> beside
            = statements_of (gimple_bb (loop.statements[node]));
        if (std::none_of (beside.begin (), beside.end (), is_ordinary_call))
          return false;
      }
  return true;
}

/* Some tunings leave a chain of sums unfused if it spans a block that has no
   ordinary call.  So all products, calls and branches go in one stage, whose
   blocks are then the original's.  */
void
keep_blocks (candidate &loop, unsigned first)
{
  for (unsigned node = 0; node < loop.statements.length (); node++)
    if (is_fused (loop, node) || is_ordinary_call (loop.statements[node]))
      loop.tie (node, first);
    else if (is_ctrl_stmt (loop.statements[node])
             && !(loop.graph.nodes[node].flags & NODE_EXIT))
      loop.add_edge (node, first, EDGE_DATA);
}

}

bool
can_fuse (tree type)
{
  return flag_fp_contract_mode == FP_CONTRACT_FAST
         && direct_internal_fn_supported_p (IFN_FMA, type, OPTIMIZE_FOR_SPEED);
}

bool
keep_fusing (candidate &loop)
{
  const auto refuse = [&] (unsigned node)
    {
      return loop.refuse (
          "a product" + at_line (loop.statements[node])
          + " might be fused differently (-ffp-contract=off may help)");
    };
  unsigned fused = NO_INDEX;
  bool has_sum = false;
  for (unsigned node = 0; node < loop.statements.length (); node++)
    if (is_fusable_product (loop.statements[node]))
      {
        if (!keep_fused (loop, node, &has_sum))
          return refuse (node);
        if (loop.is_fragile)
          fused = MIN (fused, node);
      }
  if (!loop.is_fragile)
    return true;
  loop.fuses_all
      = !param_avoid_fma_max_bits || !has_sum || are_all_beside_calls (loop);
  if (!loop.fuses_all)
    keep_blocks (loop, fused);
  return !may_be_packed (loop) || refuse (fused);
}

}
