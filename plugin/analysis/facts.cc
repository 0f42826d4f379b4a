/* Gathering the facts of a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/facts.h"
#include "plugin/analysis/cost.h"
#include "plugin/analysis/execution.h"
#include "plugin/analysis/scope.h"
#include "plugin/directives/marks.h"
#include "plugin/support/options.h"

namespace dswp
{
namespace
{

constexpr char no_wavefront[]
    = "it is no time step that can follow the one before";

/* Larger loops are refused.  Accesses are compared in pairs.  */
constexpr unsigned most_statements = 2000;
constexpr unsigned most_accesses = 400;

or_refusal<>
check_function ()
{
  if (flag_sanitize
      & (SANITIZE_ADDRESS | SANITIZE_HWADDRESS | SANITIZE_THREAD))
    return refuse ("a sanitizer is watching memory");
  if (cfun->calls_setjmp || cfun->has_nonlocal_label)
    return refuse ("its function can be re-entered by a long jump");
  if (flag_trapv)
    return refuse ("-ftrapv needs overflows in order");
  return {};
}

or_refusal<>
check_shape (const loop_facts &loop)
{
  const loop_body &body = loop.body;
  if (is_switched_off (body.loop))
    return refuse ("it is switched off in the source");
  if (loop.twin.only_restarts ())
    return refuse ("it only resumes the recursive walk inside it");
  if (body.exits.is_empty ())
    return refuse ("it has no exit");
  for (const basic_block block : body.blocks)
    if (block->loop_father->simduid || block->loop_father->force_vectorize)
      return refuse ("it is or holds an OpenMP simd loop");
  if (!options.force && !maybe_hot_bb_p (cfun, body.loop->header))
    return refuse ("it is cold");
  if (body.statements.length () > most_statements)
    return refuse (format ("it has more than %u statements", most_statements));
  return {};
}

/* Whether STATEMENT, between the two loops of a wavefront, has no bearing on
   the inner one.  */
bool
only_counts (const loop_facts &rows, gimple *statement)
{
  tree value = gimple_get_lhs (statement);
  if (rows.steps->is_inner (gimple_bb (statement))
      || rows.steps->invariants.contains (value))
    return true;
  if (is_gimple_call (statement) || gimple_vdef (statement)
      || gimple_has_side_effects (statement) || is_a<gasm *> (statement)
      || gimple_could_trap_p (statement))
    return false;
  return !value
         || std::ranges::all_of (
             users_of (value), [&] (gimple *user)
               { return gimple_bb (user)->loop_father == rows.steps->loop; });
}

/* Count both loops of ROWS, and return whether the outer does nothing but
   repeat the inner.  */
bool
count_steps (loop_facts &rows)
{
  loop_body &steps = *rows.steps;
  rows.invariants = find_invariants (steps, false);
  add_invariant_arithmetic (steps, rows.invariants);
  rows.body.invariants = steps.invariants;
  rows.count = steps.count_trips (rows.body.loop);
  rows.step_count = steps.count_trips (steps.loop);
  if (!rows.step_count.exit || steps.exits.length () > 1
      || !rows.has_exact_trips () || !steps.is_regular ()
      || !steps.contains (rows.count.exit->dest)
      || !std::ranges::all_of (steps.statements, [&] (gimple *each)
                                 { return only_counts (rows, each); }))
    return false;
  tree runs = execution_condition (steps, steps.loop,
                                   loop_preheader_edge (rows.body.loop)->src,
                                   repetition::always);
  for (tree condition :
       { runs, rows.count.assumption, invert_truthvalue (rows.count.at_once) })
    if (condition && steps.hoist (steps.loop, &condition))
      rows.invariants.conditions.push_back (condition);
    else
      return false;
  return steps.hoist (steps.loop, &rows.count.last_index);
}

or_refusal<>
count_iterations (loop_facts &loop)
{
  if (loop.steps)
    return count_steps (loop) ? or_refusal<> () : refuse (no_wavefront);
  loop.invariants = find_invariants (loop.body, loop.kind == ANALYSIS_BOLD);
  loop.count = loop.body.count_trips (loop.body.loop);
  if (loop.count.exit && loop.count.is_expensive ())
    loop.count = {};
  loop.rotated = find_rotation (loop.body);
  return {};
}

/* Whether the inner loop CYCLE would end in an iteration that the original
   does not reach: it is short, or as long as it surely was in the first.  */
bool
always_ends (const loop_body &body, class loop *cycle)
{
  tree last_index = body.last_index_of (cycle);
  return body.is_always_short (cycle)
         || (single_exit (cycle) && last_index
             && body.hoist (body.loop, &last_index)
             && std::ranges::all_of (body.exits,
                                     [&] (edge exit)
                                       {
                                         return dominated_by_p (CDI_DOMINATORS,
                                                                exit->src,
                                                                cycle->header);
                                       }));
}

/* The flags that STATEMENT has for its place in LOOP.  */
unsigned
place_flags (loop_facts &loop, gimple *statement)
{
  const loop_body &body = loop.body;
  basic_block block = gimple_bb (statement);
  unsigned flags = body.is_inner (block) ? NODE_INNER : 0;
  for (edge out : block->succs)
    if (!is_ctrl_stmt (statement))
      break;
    else if (!body.contains (out->dest))
      flags |= NODE_EXIT
               | (is_a<gcond *> (statement) && !body.is_inner (block)
                      ? NODE_SIGNALLED
                      : 0);
    else if (loop_exit_edge_p (block->loop_father, out)
             && !always_ends (body, block->loop_father))
      flags |= NODE_MAY_HANG;
  if (!is_a<gphi *> (statement) || block != body.loop->header
      || loop.rotated.has (statement))
    return flags;
  const std::optional<affine_iv> evolution
      = body.affine (body.loop, gimple_phi_result (statement));
  if (evolution)
    loop.inductions[statement] = *evolution;
  return evolution ? flags : flags | NODE_STATE;
}

/* Whether NAME is a _BitInt that fits no register.  GCC has lowered those to
   arrays, and the names that are left can be neither converted nor stored.  */
bool
is_wide_integer (tree name)
{
  return INTEGRAL_TYPE_P (TREE_TYPE (name))
         && TYPE_MODE (TREE_TYPE (name)) == BLKmode;
}

or_refusal<>
add_node (loop_facts &loop, gimple *statement, double frequency)
{
  behaviour does;
  if (!is_a<gphi *> (statement) && !examine (statement, &does))
    return refuse (subject_at (statement) + " " + does.obstacle);
  tree value = is_a<gswitch *> (statement) ? gimple_op (statement, 0)
                                           : gimple_get_lhs (statement);
  const bool has_value
      = value
        && (is_a<gswitch *> (statement) || TREE_CODE (value) == SSA_NAME);
  const HOST_WIDE_INT size
      = has_value ? int_size_in_bytes (TREE_TYPE (value)) : 1;
  if (!IN_RANGE (size, 1, DSWP_CHANNEL_ALIGNMENT)
      || (has_value && VECTOR_BOOLEAN_TYPE_P (TREE_TYPE (value))))
    return refuse ("it has a vector that cannot be passed on"
                   + at_line (statement));
  if ((has_value && is_wide_integer (value))
      || std::ranges::any_of (operands_of (statement), is_wide_integer))
    return refuse ("it has an integer too wide to be passed on"
                   + at_line (statement));
  if (loop.accesses.size () + does.touches.size () > most_accesses)
    return refuse (
        format ("it has more than %u memory accesses", most_accesses));

  const unsigned number = loop.numbers[statement] = loop.nodes.size ();
  loop.statements.push_back (statement);
  loop.nodes.push_back ({ operation_of (statement),
                          does.flags | place_flags (loop, statement),
                          frequency, does.cycles, unsigned (size),
                          line_of (statement), nullptr });
  loop.needs |= does.needs;
  for (const touch &made : does.touches)
    loop.accesses.emplace_back (loop.body, statement, number, made);
  return {};
}

or_refusal<>
add_nodes (loop_facts &loop)
{
  const loop_body &body = loop.body;
  gimple *counted_test
      = loop.count.exit ? branch_of (loop.count.exit->src) : nullptr;
  for (basic_block block : body.blocks)
    {
      const double frequency = frequency_in (body.loop, block);
      loop.needs.unknown_time
          |= body.is_inner (block) && !is_short (block->loop_father);
      for (gimple *statement : loop.rotated.statements_in (body, block))
        if (statement != counted_test
            && !body.invariants.contains (gimple_get_lhs (statement)))
          if (const or_refusal<> added = add_node (loop, statement, frequency);
              !added)
            return added;
    }
  for (tree value : body.results ())
    loop.nodes[loop.node_of (value)].flags |= NODE_LIVE_OUT;
  if (!body.is_regular ())
    return refuse ("it has an exception handler, or a jump into a loop");
  return {};
}

}

loop_facts::loop_facts (class loop *loop, analysis of_kind)
    : kind (of_kind), body (kind == ANALYSIS_WAVEFRONT ? loop->inner : loop),
      twin (loop)
{
  if (kind == ANALYSIS_WAVEFRONT)
    steps.emplace (loop);
}

unsigned
loop_facts::node_of (gimple *statement) const
{
  const auto found = numbers.find (statement);
  return found == numbers.end () ? NO_INDEX : found->second;
}

unsigned
loop_facts::node_of (tree value) const
{
  return node_of (definition_of (value));
}

or_refusal<std::shared_ptr<const loop_facts>>
gather_facts (class loop *loop, analysis kind)
{
  if (kind == ANALYSIS_WAVEFRONT && (!loop->inner || loop->inner->next))
    return refuse (no_wavefront);
  const auto facts = std::make_shared<loop_facts> (loop, kind);
  return check_function ()
      .and_then ([&] { return check_shape (*facts); })
      .and_then ([&] { return count_iterations (*facts); })
      .and_then ([&] { return add_nodes (*facts); })
      .transform ([&] { return std::shared_ptr<const loop_facts> (facts); });
}

void
forget_function ()
{
  forget_scopes ();
  forget_counts ();
  free_dominance_info (CDI_POST_DOMINATORS);
  clear_directives ();
}

}
