/* A counted loop comes to the end of its count.  An inner one is often short,
   but goes on in the same array from one outer iteration to the next:

     for (i = 0; i < n; i++)
       for (k = start[i]; k < start[i + 1]; k++)  ... x[column[k]] ...

   So its end is worked out as it will be in the last of those.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/prefetch/misses.h"

namespace dswp
{
namespace
{

/* The most definitions that are looked through.  */
constexpr int deepest_expansion = 6;

/* Whether BLOCK runs in every iteration of CYCLE, whose number is known.  */
bool
runs_to_the_end (const loop_body &body, class loop *cycle, basic_block block)
{
  return single_exit (cycle) && body.last_index_of (cycle)
         && dominated_by_p (CDI_DOMINATORS, single_exit (cycle)->src, block);
}

/* What VALUE is in the last iteration of BODY; or VALUE, if that is unknown.
 */
tree
at_last (const loop_body &body, tree value, int depth = deepest_expansion)
{
  tree type = TREE_TYPE (value);
  if (names_in (value).is_empty () || !depth
      || (TREE_CODE (value) == SSA_NAME && !body.defines (value)))
    return value;
  if (const auto evolution = body.affine (body.loop, value))
    return fold_convert (
        type, plus (as_word (evolution->base),
                    times (as_word (evolution->step),
                           as_word (body.last_index_of (body.loop)))));
  if (TREE_CODE (value) != SSA_NAME)
    {
      tree copy = copy_node (value);
      for (int index = 0; index < TREE_OPERAND_LENGTH (copy); index++)
        if (tree &operand = TREE_OPERAND (copy, index))
          operand = at_last (body, operand, depth);
      return copy;
    }

  gimple *definition = SSA_NAME_DEF_STMT (value);
  if (!is_gimple_assign (definition))
    return value;
  tree expression = gimple_assign_rhs_to_tree (definition);
  const bool is_safe
      = gimple_vuse (definition)
            ? runs_to_the_end (body, body.loop, gimple_bb (definition))
                  && split_address (expression).base
                  && body.affine (body.loop, split_address (expression).base)
                  && TREE_CODE (expression) != BIT_FIELD_REF
            : !gimple_could_trap_p (definition);
  return is_safe && !FLOAT_TYPE_P (type)
             ? at_last (body, expression, depth - !gimple_vuse (definition))
             : value;
}

/* Whether only its own BOUND may keep CYCLE from running in an iteration.  */
bool
always_runs (const loop_body &body, class loop *cycle, tree bound)
{
  const auto_vec<tree> names = names_in (bound);
  for (basic_block block : body.controllers (loop_preheader_edge (cycle)->src))
    if (!body.controllers (block).empty ()
        || std::ranges::find_first_of (names, operands_of (branch_of (block)))
               == names.end ())
      return false;
  return loop_outer (cycle) == body.loop;
}

/* Whether POINTER is the same in all iterations of BODY that have it.  It may
   be loaded anew in each, as it is where only some need it.  */
bool
stays_the_same (const loop_body &body, tree pointer)
{
  if (!body.defines (pointer))
    return true;
  gimple *load = SSA_NAME_DEF_STMT (pointer);
  return gimple_assign_load_p (load)
         && std::ranges::all_of (operands_of (load), [&] (tree name)
                                   { return stays_the_same (body, name); })
         && std::ranges::none_of (body.statements,
                                  [&] (gimple *each)
                                    {
                                      return gimple_vdef (each)
                                             && stmt_may_clobber_ref_p (
                                                 each,
                                                 gimple_assign_rhs1 (load));
                                    });
}

/* The last or first element of the variable that LOAD reads, or null.  */
tree
end_of_variable (gimple *load, HOST_WIDE_INT step)
{
  tree reference = gimple_assign_rhs1 (load);
  tree root = origin_of (direct_touch (reference, false).pointer).root;
  if (!root || !VAR_P (root) || DECL_EXTERNAL (root)
      || !tree_fits_shwi_p (DECL_SIZE_UNIT (root)))
    return NULL_TREE;
  return fold_build_pointer_plus_hwi (
      build_fold_addr_expr (root),
      step < 0 ? 0
               : tree_to_shwi (DECL_SIZE_UNIT (root))
                     - int_size_in_bytes (TREE_TYPE (reference)));
}

}

tree
last_address (const loop_body &body, gimple *load, HOST_WIDE_INT step)
{
  class loop *cycle = gimple_bb (load)->loop_father;
  const split_address place (gimple_assign_rhs1 (load));
  const trip_count count = body.count_trips (cycle);
  const auto address = body.affine (cycle, place.base);
  if (!runs_to_the_end (body, cycle, gimple_bb (load)) || !address)
    return end_of_variable (load, step);

  tree steps = body.last_index_of (cycle);
  tree root
      = origin_of (direct_touch (gimple_assign_rhs1 (load), false).pointer)
            .root;
  const bool goes_on = cycle != body.loop && root
                       && stays_the_same (body, root) && count.bound
                       && runs_to_the_end (body, body.loop, body.loop->header)
                       && always_runs (body, cycle, count.bound);
  /* This is negative for an empty row, where the count is meaningless.  */
  if (goes_on)
    steps = fold_build2 (TRUNC_DIV_EXPR, ssizetype,
                         fold_build2 (MINUS_EXPR, ssizetype,
                                      fold_convert (ssizetype, count.bound),
                                      fold_convert (ssizetype, count.start)),
                         ssize_int (count.step));
  tree last = plus (plus (as_word (address->base), size_int (place.offset)),
                    times (as_word (steps), size_int (step)));
  return goes_on ? at_last (body, last) : last;
}

}
