/* The phases that lead from a loop to its plan.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/candidate.h"
#include "plugin/analysis/cost.h"
#include "plugin/analysis/scope.h"
#include "plugin/choice/choice.h"
#include "plugin/directives/marks.h"
#include "plugin/emit/layout.h"
#include "plugin/graph/phases.h"
#include "plugin/options.h"
#include "plugin/report/remarks.h"
#include "plugin/report/words.h"

namespace dswp
{

extern "C"
{
#include "policy/library/plan/build.h"
}

namespace
{

bool
check_function (candidate &loop)
{
  if (flag_sanitize
      & (SANITIZE_ADDRESS | SANITIZE_HWADDRESS | SANITIZE_THREAD))
    return loop.refuse ("a sanitizer is watching memory");
  if (cfun->calls_setjmp || cfun->has_nonlocal_label)
    return loop.refuse ("its function can be re-entered by a long jump");
  return !flag_trapv || loop.refuse ("-ftrapv needs overflows in order");
}

bool
check_shape (candidate &loop)
{
  const class loop *cycle = loop.body.loop;
  if (is_switched_off (cycle))
    return loop.refuse ("it is switched off in the source");
  if (loop.twin.is_shell ())
    return loop.refuse ("it only resumes the recursive walk inside it");
  if (loop.body.exits.is_empty ())
    return loop.refuse ("it has no exit");
  for (const basic_block block : loop.body.blocks)
    if (block->loop_father->simduid || block->loop_father->force_vectorize)
      return loop.refuse ("it is or holds an OpenMP simd loop");
  return options.force || maybe_hot_bb_p (cfun, cycle->header)
         || loop.refuse ("it is cold");
}

bool
check_worth (candidate &loop, unsigned parts)
{
  const double enough
      = MIN (code_growth_most_cycles,
             code_growth_base_cycles
                 + code_growth_statement_cycles * loop.graph.node_count
                 + code_growth_part_cycles * parts);
  return options.force || loop.guide.overrides_estimates
         || loop.twin.is_heavy ()
         || (graph_issue_cycles (&loop.graph) >= enough
             && !loop.twin.is_light ())
         || loop.refuse (
             explain (loop, { VERDICT_TOO_LIGHT, {}, nullptr, NO_INDEX, {} }));
}

bool
check_work (candidate &loop)
{
  if (options.force)
    return true;
  const double cycles = MAX (graph_issue_cycles (&loop.graph), 1);
  const HOST_WIDE_INT most = get_max_loop_iterations_int (loop.body.loop);
  loop.fewest_trips
      = loop.is_open_ended ? 2 : MAX (fewest_entry_cycles / cycles, 2);
  return loop.is_open_ended || most < 0
         || (most + 1.0) * cycles >= fewest_total_cycles
         || loop.refuse (format ("its %ld iterations at most are too little "
                                 "work to share",
                                 long (most + 1)));
}

/* Count the trips of LOOP, make its nodes, and see which of them miss.  */
bool
read_body (candidate &loop)
{
  loop.count = count_trips (loop.body.loop);
  if (loop.count.exit && loop.count.is_expensive ())
    loop.count = {};
  if (!loop.prefetches_alone)
    loop.rotated = find_rotation (loop.body);
  if (!add_nodes (loop))
    return false;
  find_chase (loop);
  find_gathers (loop);
  return true;
}

bool
check_guard (candidate &loop)
{
  require_readable_loads (loop);
  const pipeline_layout layout (loop);
  const unsigned footprints = layout.guard.footprints.length ();
  if (layout.channels.length () + layout.has_snapshot () > DSWP_MAX_CHANNELS)
    return loop.refuse (
        explain (loop, { VERDICT_FLAWED,
                         {},
                         nullptr,
                         NO_INDEX,
                         { FLAW_TOO_MANY_CHANNELS, NO_INDEX } }));
  if (footprints > DSWP_MAX_FOOTPRINTS)
    return loop.refuse (format ("its guard would need more than %d ranges",
                                DSWP_MAX_FOOTPRINTS));
  return check_worth (loop, loop.plan.stage_count + footprints);
}

}

candidate::candidate (class loop *loop) : candidate (loop, nullptr) {}

candidate::candidate (class loop *loop, class loop *around)
    : body (loop), steps (around ? new loop_body (around) : nullptr),
      location (location_of (offered ().loop)),
      name (name_of (offered ().loop)), twin (offered ().loop)
{
  graph_set_name (&graph, name.c_str ());
}

candidate::~candidate ()
{
  plan_clear (&plan);
  graph_clear (&graph);
}

loop_body &
candidate::offered () const
{
  return steps ? *steps : body;
}

const trip_count &
candidate::offered_count () const
{
  return steps ? step_count : count;
}

bool
candidate::refuse (const std::string &reason)
{
  refusal = reason;
  return false;
}

unsigned
candidate::node_of (gimple *statement) const
{
  const unsigned *found = statement ? nodes.get (statement) : nullptr;
  return found ? *found : NO_INDEX;
}

unsigned
candidate::node_of (tree value) const
{
  return body.defines (value) ? node_of (SSA_NAME_DEF_STMT (value)) : NO_INDEX;
}

void
candidate::add_edge (unsigned from, unsigned to, edge_kind kind, bool carried)
{
  if (from != NO_INDEX && to != NO_INDEX)
    graph_add_edge (&graph, { from, to, kind, carried, false, NO_INDEX });
}

void
candidate::tie (unsigned node, unsigned other)
{
  graph.nodes[node].flags |= NODE_UNIQUE;
  if (node != other)
    add_edge (other, node, EDGE_TOGETHER);
}

unsigned
candidate::add_remedy (remedy description, remedy_code *code)
{
  remedies.safe_push (code);
  return graph_add_remedy (&graph, description);
}

bool
candidate::has_exact_trips () const
{
  return count.exit && body.exits.length () == 1;
}

bool
candidate::foresees_misses () const
{
  return sight.walk.link || !sight.gathers.is_empty ();
}

bool
candidate::prefetches () const
{
  return may_prefetch && !is_pinned && foresees_misses ();
}

bool
candidate::yields () const
{
  return prefetches_alone && twin.limit ();
}

bool
make_plan (candidate &loop, boldness attitude)
{
  if (!check_function (loop) || !check_shape (loop) || !check_size (loop))
    return false;
  const invariant_scope scope (loop.body, attitude, &loop.invariants,
                               &loop.equalities);
  loop.has_doubts = scope.has_doubts;
  return read_body (loop) && check_work (loop) && check_worth (loop, 1)
         && add_scalar_edges (loop) && keep_rounding (loop)
         && find_dense_nodes (loop) && prepare_accesses (loop)
         && keep_errno (loop) && add_memory_edges (loop) && choose_plan (loop)
         && check_guard (loop);
}

bool
make_sweep_plan (candidate &rows)
{
  if (!check_function (rows) || !check_shape (rows) || !check_size (rows))
    return false;
  invariant_scope scope (*rows.steps, boldness::cautious, &rows.invariants,
                         &rows.equalities);
  scope.add_arithmetic ();
  for (const invariant &each : rows.invariants)
    rows.body.invariants.add (gimple_get_lhs (each.statement));
  rows.count = count_trips (rows.body.loop);
  const bool is_planned = repeats_unchanged (rows) && add_nodes (rows)
                          && check_work (rows) && add_scalar_edges (rows)
                          && keep_rounding (rows) && require_lags (rows)
                          && keep_errno (rows) && choose_plan (rows)
                          && check_guard (rows);
  rows.fewest_trips = 2;
  return is_planned && rows.plan.stage_count == 1;
}

bool
make_prefetch_plan (candidate &loop)
{
  loop.prefetches_alone = true;
  const invariant_scope scope (loop.body, boldness::cautious, &loop.invariants,
                               &loop.equalities);
  if (!read_body (loop) || !check_work (loop) || !add_scalar_edges (loop)
      || !keep_rounding (loop) || !keep_stack_arrays (loop)
      || !loop.prefetches ()
      || (loop.yields () && !(loop.sight.walk.link && loop.twin.is_light ()))
      || (!options.force
          && demand_bound (demand_of (&loop.graph)) != BOUND_LATENCY))
    return false;
  make_variables_private (loop);
  /* With no memory edges, nothing else says that a store is needed.  */
  for (unsigned node = 0; node < loop.graph.node_count; node++)
    loop.tie (node, node);
  loop.plan = plan_sequential (&loop.graph);
  return plan_check (&loop.graph, &loop.plan).kind == FLAW_NONE
         && bisect_admits (loop.name.c_str ());
}

void
end_planning ()
{
  forget_scopes ();
  forget_counts ();
  free_dominance_info (CDI_POST_DOMINATORS);
  clear_directives ();
}

}
