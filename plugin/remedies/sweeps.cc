/* Sweeps.  In

       for (step = 0; step < steps; step++)
         for (row = 1; row < rows; row++)
           update (row, from row - 1 and row + 1);

   neither loop is parallel, but a step can follow the one before a few rows
   behind.  If every step is the same, the inner loop alone is outlined, and
   the runtime runs its pieces in that order.  The guard works out how far
   behind.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/execution.h"
#include "plugin/analysis/sweep.h"
#include "plugin/candidate.h"

namespace dswp
{

namespace
{

/* Whether STATEMENT, between the two loops, has no bearing on the inner one.
 */
bool
only_counts (const candidate &rows, gimple *statement)
{
  if (!rows.steps->contains (gimple_bb (statement)))
    return true;
  if (is_gimple_call (statement) || gimple_vdef (statement)
      || gimple_has_side_effects (statement) || is_a<gasm *> (statement)
      || gimple_could_trap_p (statement))
    return false;
  if (tree value = gimple_get_lhs (statement))
    for (gimple *user : users_of (value))
      if (rows.body.contains (gimple_bb (user))
          || !rows.steps->contains (gimple_bb (user)))
        return false;
  return true;
}

bool
is_free_of_order (const candidate &rows)
{
  for (unsigned node = 0; node < rows.graph.node_count; node++)
    if (rows.graph.nodes[node].flags
        & (NODE_STATE | NODE_ON_CALLER | NODE_SETS_ERRNO | NODE_EXIT))
      return false;
  for (const access &made : rows.accesses)
    if (made.made.where != realm::memory)
      return false;
  return rows.reductions.is_empty () && !rows.is_pinned && !rows.allocates
         && !rows.is_deep;
}

/* Have the guard find the lag between two accesses, if it can.  */
bool
require_lag (candidate &rows, access &one, access &other, bool *is_needed)
{
  if (one.is_private || other.is_private
      || !(one.made.is_write || other.made.is_write)
      || find_overlap (one, other) == overlap::none)
    return true;
  for (const access *made : { &one, &other })
    if (!made->has_footprint || made->shape.table_count)
      return false;
  if (one.root == other.root)
    {
      if (!advances (one.shape)
          || !are_same (one.shape.step, other.shape.step))
        return false;
      *is_needed |= !are_same (one.shape, other.shape);
    }
  rows.requirements.safe_push ({ DSWP_CHECK_LAGS,
                                 guarded_footprint (rows, one),
                                 guarded_footprint (rows, other) });
  return true;
}

}

bool
repeats_unchanged (candidate &rows)
{
  const loop_body &steps = *rows.steps;
  rows.step_count = count_trips (steps.loop);
  if (!rows.step_count.exit || steps.exits.length () > 1
      || !rows.has_exact_trips () || !steps.is_regular ()
      || !steps.contains (rows.count.exit->dest))
    return false;
  for (basic_block block : steps.blocks)
    if (!steps.is_inner (block))
      for (gimple *statement : statements_of (block))
        if (!only_counts (rows, statement))
          return false;

  tree runs = execution_condition (steps.loop,
                                   loop_preheader_edge (rows.body.loop)->src,
                                   repetition::always);
  for (tree condition :
       { runs, rows.count.assumption, invert_truthvalue (rows.count.at_once) })
    if (condition && hoist (steps.loop, &condition))
      rows.equalities.safe_push (condition);
    else
      return false;
  return hoist (steps.loop, &rows.count.last_index);
}

bool
require_lags (candidate &rows)
{
  bool is_needed = false;
  if (!is_free_of_order (rows))
    return false;
  for (access &made : rows.accesses)
    made.has_footprint = find_footprint (
        rows.body.loop, gimple_bb (made.statement), made.made, &made.shape);
  make_variables_private (rows);
  find_changes_of_type (rows.accesses);
  for (access &one : rows.accesses)
    {
      if (one.made.is_write && !one.is_private)
        rows.graph.nodes[one.node].flags |= NODE_EFFECT;
      for (access *other = &one; other != rows.accesses.end (); other++)
        if (!require_lag (rows, one, *other, &is_needed))
          return false;
    }
  return is_needed;
}

}
