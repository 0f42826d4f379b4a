/* The nodes of a loop's graph, and the accesses that they make.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/behaviour.h"
#include "plugin/analysis/cost.h"
#include "plugin/graph/phases.h"
#include "plugin/options.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

/* Larger loops are refused.  Accesses are compared in pairs.  */
constexpr unsigned most_statements = 2000;
constexpr unsigned most_accesses = 400;

/* The value that STATEMENT sets or switches on, or null.  */
tree
value_of (gimple *statement)
{
  if (gswitch *choice = dyn_cast<gswitch *> (statement))
    return gimple_switch_index (choice);
  tree result = gimple_get_lhs (statement);
  return result && TREE_CODE (result) == SSA_NAME ? result : NULL_TREE;
}

/* Whether values of TYPE can be stored in a block as they are.  */
bool
is_storable (tree type)
{
  return !VECTOR_BOOLEAN_TYPE_P (type)
         && IN_RANGE (int_size_in_bytes (type), 1, DSWP_CHANNEL_ALIGNMENT);
}

/* Whether the inner loop CYCLE would end in an iteration that the original
   does not reach: it is short, or as long as it surely was in the first.  */
bool
always_ends (const candidate &loop, class loop *cycle)
{
  tree last_index = last_index_of (cycle);
  if (is_always_short (cycle))
    return true;
  if (!single_exit (cycle) || !last_index
      || !hoist (loop.body.loop, &last_index))
    return false;
  for (edge exit : loop.body.exits)
    if (!dominated_by_p (CDI_DOMINATORS, exit->src, cycle->header))
      return false;
  return true;
}

unsigned
branch_flags (const candidate &loop, gimple *branch)
{
  basic_block block = gimple_bb (branch);
  unsigned flags = 0;
  for (edge out : block->succs)
    if (!loop.body.contains (out->dest))
      flags |= NODE_EXIT;
    else if (loop_exit_edge_p (block->loop_father, out)
             && !always_ends (loop, block->loop_father))
      flags |= NODE_MAY_HANG;
  if ((flags & NODE_EXIT) && is_a<gcond *> (branch)
      && !loop.body.is_inner (block))
    flags |= NODE_SIGNALLED;
  return flags;
}

unsigned
place_flags (candidate &loop, gimple *statement)
{
  basic_block block = gimple_bb (statement);
  affine_iv evolution;
  unsigned flags = loop.body.is_inner (block) ? NODE_INNER : 0;
  if (is_ctrl_stmt (statement))
    flags |= branch_flags (loop, statement);
  if (is_a<gphi *> (statement) && block == loop.body.loop->header
      && !loop.rotated.has (statement))
    {
      if (is_affine (loop.body.loop, gimple_phi_result (statement),
                     &evolution))
        loop.inductions.put (statement, evolution);
      else
        flags |= NODE_STATE;
    }
  return flags;
}

std::string
text_of (gimple *statement)
{
  pretty_printer printer;
  if (options.dump_directory)
    pp_gimple_stmt_1 (&printer, statement, 0, TDF_SLIM);
  return pp_formatted_text (&printer);
}

void
add_accesses (candidate &loop, unsigned number, const behaviour &does)
{
  for (const touch &made : does.touches)
    loop.accesses.safe_push (
        access (loop.body, loop.statements[number], number, made));
}

bool
add_node (candidate &loop, gimple *statement, double frequency)
{
  behaviour does;
  if (!is_a<gphi *> (statement) && !examine (statement, &does))
    return loop.refuse (subject_at (statement) + " " + does.obstacle);
  tree value = value_of (statement);
  if (value && !is_storable (TREE_TYPE (value)))
    return loop.refuse ("it has a vector that cannot be passed on"
                        + at_line (statement));
  if (loop.accesses.length () + does.touches.length () > most_accesses)
    return loop.refuse (
        format ("it has more than %u memory accesses", most_accesses));

  const std::string text = text_of (statement);
  const unsigned number = graph_add_node (
      &loop.graph,
      { operation_of (statement), does.flags | place_flags (loop, statement),
        frequency, does.cycles,
        value ? unsigned (int_size_in_bytes (TREE_TYPE (value))) : 1,
        line_of (statement), text.c_str () });
  loop.nodes.put (statement, number);
  loop.statements.safe_push (statement);
  loop.is_deep |= does.is_deep;
  loop.allocates |= does.allocates;
  loop.formats |= does.formats;
  loop.is_open_ended |= does.is_open_ended;
  add_accesses (loop, number, does);
  return true;
}

void
mark_live_outs (candidate &loop)
{
  for (edge exit : loop.body.exits)
    for (tree value : values_leaving_by (exit))
      if (loop.node_of (value) != NO_INDEX)
        loop.graph.nodes[loop.node_of (value)].flags |= NODE_LIVE_OUT;
}

}

bool
check_size (candidate &loop)
{
  unsigned statements = 0;
  for (basic_block block : loop.body.blocks)
    if ((statements += statements_of (block).length ()) > most_statements)
      return loop.refuse (
          format ("it has more than %u statements", most_statements));
  return true;
}

bool
add_nodes (candidate &loop)
{
  gimple *counted_test
      = loop.count.exit ? branch_of (loop.count.exit->src) : nullptr;
  for (basic_block block : loop.body.blocks)
    {
      const double frequency = frequency_in (loop.body.loop, block);
      loop.is_open_ended
          |= loop.body.is_inner (block) && !is_short (block->loop_father);
      for (gimple *statement : loop.rotated.statements_in (loop.body, block))
        if (statement != counted_test
            && loop.body.contains (gimple_bb (statement))
            && !add_node (loop, statement, frequency))
          return false;
    }
  mark_live_outs (loop);
  return loop.body.is_regular ()
         || loop.refuse ("it has an exception handler, or a jump into a loop");
}

}
