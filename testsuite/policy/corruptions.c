/* The checker rejects corrupted plans.  Each corruption takes a legal plan for
   a random graph and changes one of them so that it is wrong by construction.
   It returns false, having changed nothing, if the place does not suit it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/plan/check.h"
#include "policy/library/support/memory.h"
#include "testsuite/policy/expect.h"
#include "testsuite/policy/random.h"

constexpr int PLACES_TO_TRY = 200;

/* A place chosen at random: a node, some other node, an edge and a stage.  */
struct place
{
  struct loop_graph *graph;
  struct plan *plan;
  unsigned node;
  unsigned other;
  const struct dependence *edge;
  unsigned stage;
};

static unsigned
owner (const struct place *place, unsigned node)
{
  return place->plan->placements[node].owner;
}

/* The role of NODE in the stage of PLACE.  */
static unsigned char *
role (const struct place *place, unsigned node)
{
  return &place->plan->placements[node].roles[place->stage];
}

static bool
has_flag (const struct place *place, unsigned flags)
{
  return place->graph->nodes[place->node].flags & flags;
}

/* These make their change, and return true, if CONDITION holds.  */

static bool
add_flag_if (bool condition, const struct place *place, unsigned flag)
{
  if (condition)
    place->graph->nodes[place->node].flags |= flag;
  return condition;
}

static bool
add_edge_if (bool condition, const struct place *place, enum edge_kind kind,
             bool carried)
{
  if (condition)
    graph_add_edge (place->graph, (struct dependence){ .from = place->other,
                                                       .to = place->node,
                                                       .kind = kind,
                                                       .carried = carried,
                                                       .remedy = NO_INDEX });
  return condition;
}

static bool
set_role_if (bool condition, const struct place *place, unsigned node,
             enum role new_role)
{
  if (condition)
    *role (place, node) = new_role;
  return condition;
}

static bool
have_no_stages (const struct place *place)
{
  place->plan->stage_count = 0;
  return true;
}

static bool
give_to_missing_stage (const struct place *place)
{
  place->plan->placements[place->node].owner = place->plan->stage_count;
  return true;
}

static bool
receive_before_sending (const struct place *place)
{
  return set_role_if (place->stage < owner (place, place->node), place,
                      place->node, ROLE_RECEIVED);
}

static bool
depend_on_later_stage (const struct place *place)
{
  return add_edge_if (owner (place, place->other) > owner (place, place->node),
                      place, EDGE_MEMORY, false);
}

static bool
carry_within_parallel_stage (const struct place *place)
{
  const unsigned stage = owner (place, place->node);
  return add_edge_if (owner (place, place->other) == stage
                          && !place->plan->stages[stage].ordered,
                      place, EDGE_MEMORY, true);
}

static bool
split_pair (const struct place *place)
{
  return add_edge_if (owner (place, place->other) < owner (place, place->node),
                      place, EDGE_TOGETHER, false);
}

/* A plan uses no remedy that it can do without.  */
static bool
drop_remedy (const struct place *place)
{
  const unsigned remedy = place->edge->remedy;
  if (remedy == NO_INDEX || !place->plan->remedy_used[remedy])
    return false;
  place->plan->remedy_used[remedy] = false;
  return true;
}

static bool
drop_operand (const struct place *place)
{
  return set_role_if (place->edge->kind == EDGE_DATA
                          && place->edge->from != place->edge->to
                          && *role (place, place->edge->to) == ROLE_OWNED,
                      place, place->edge->from, ROLE_ABSENT);
}

static bool
drop_branch (const struct place *place)
{
  return set_role_if (place->edge->kind == EDGE_CONTROL
                          && *role (place, place->edge->to) != ROLE_ABSENT,
                      place, place->edge->from, ROLE_ABSENT);
}

static bool
drop_result (const struct place *place)
{
  return set_role_if (has_flag (place, NODE_EFFECT | NODE_LIVE_OUT)
                          && *role (place, place->node) == ROLE_OWNED,
                      place, place->node, ROLE_ABSENT);
}

static bool
ignore_early_exit (const struct place *place)
{
  return set_role_if (has_flag (place, NODE_EXIT) && place->stage > 0
                          && owner (place, place->node) == 0
                          && place->plan->stages[0].ordered,
                      place, place->node, ROLE_ABSENT);
}

static bool
repeat_effect (const struct place *place)
{
  return set_role_if (has_flag (place, NODE_EFFECT | NODE_STATE)
                          && place->stage > owner (place, place->node),
                      place, place->node, ROLE_RECOMPUTED);
}

static bool
repeat_load_of_changing_memory (const struct place *place)
{
  return add_edge_if (*role (place, place->node) == ROLE_RECOMPUTED
                          && owner (place, place->other)
                                 <= owner (place, place->node),
                      place, EDGE_MEMORY, false);
}

static bool
keep_state_in_parallel_stage (const struct place *place)
{
  struct plan_stage *stage = &place->plan->stages[owner (place, place->node)];
  stage->ordered &= !has_flag (place, NODE_STATE);
  return has_flag (place, NODE_STATE);
}

static bool
leave_caller (const struct place *place)
{
  struct plan_stage *stage = &place->plan->stages[owner (place, place->node)];
  stage->on_caller &= !has_flag (place, NODE_ON_CALLER);
  return has_flag (place, NODE_ON_CALLER);
}

/* Whether the node of PLACE runs in its owner and nowhere else, so that it
   can be given any flag.  */
static bool
runs_once (const struct place *place)
{
  for (unsigned stage = 0; stage < place->plan->stage_count; stage++)
    if (place->plan->placements[place->node].roles[stage] == ROLE_RECOMPUTED)
      return false;
  return *role (place, place->node) == ROLE_OWNED;
}

static bool
commit_earlier (const struct place *place)
{
  if (place->plan->tentative_stages == 0)
    return false;
  place->plan->tentative_stages--;
  return true;
}

static bool
store_before_commit (const struct place *place)
{
  return add_flag_if (place->stage < place->plan->tentative_stages
                          && runs_once (place),
                      place, NODE_EFFECT);
}

/* Whether the node of PLACE runs before the other has decided an exit.  */
static bool
runs_past_exit (const struct place *place)
{
  const unsigned deciding = owner (place, place->other);
  return (place->graph->nodes[place->other].flags & NODE_EXIT)
         && *role (place, place->node) == ROLE_OWNED
         && (place->stage < deciding
             || (place->stage == deciding
                 && !place->plan->stages[deciding].ordered));
}

static bool
trap_past_exit (const struct place *place)
{
  return add_flag_if (runs_past_exit (place), place, NODE_MAY_TRAP);
}

static bool
hang_past_exit (const struct place *place)
{
  return add_flag_if (runs_past_exit (place), place, NODE_MAY_HANG);
}

static const struct corruption
{
  const char *name;
  bool (*apply) (const struct place *);
  enum flaw_kind flaw;
} corruptions[] = {
#define CORRUPTION(function, flaw) { "rejects " #function, function, flaw }
  CORRUPTION (have_no_stages, FLAW_MALFORMED),
  CORRUPTION (give_to_missing_stage, FLAW_MALFORMED),
  CORRUPTION (receive_before_sending, FLAW_MALFORMED),
  CORRUPTION (depend_on_later_stage, FLAW_DEPENDENCE),
  CORRUPTION (carry_within_parallel_stage, FLAW_DEPENDENCE),
  CORRUPTION (split_pair, FLAW_DEPENDENCE),
  CORRUPTION (drop_remedy, FLAW_DEPENDENCE),
  CORRUPTION (drop_operand, FLAW_MISSING_NODE),
  CORRUPTION (drop_branch, FLAW_MISSING_NODE),
  CORRUPTION (drop_result, FLAW_MISSING_NODE),
  CORRUPTION (ignore_early_exit, FLAW_MISSING_NODE),
  CORRUPTION (repeat_effect, FLAW_DUPLICATED),
  CORRUPTION (repeat_load_of_changing_memory, FLAW_DUPLICATED),
  CORRUPTION (keep_state_in_parallel_stage, FLAW_WRONG_STAGE_KIND),
  CORRUPTION (leave_caller, FLAW_WRONG_STAGE_KIND),

  CORRUPTION (commit_earlier, FLAW_STOP_AFTER_COMMIT),
  CORRUPTION (store_before_commit, FLAW_EFFECT_BEFORE_COMMIT),
  CORRUPTION (trap_past_exit, FLAW_UNSAFE_SPECULATION),
  CORRUPTION (hang_past_exit, FLAW_UNSAFE_SPECULATION),
};

static bool
apply_somewhere (const struct corruption *corruption, struct loop_graph *graph,
                 struct plan *plan)
{
  for (unsigned attempt = 0; attempt < PLACES_TO_TRY; attempt++)
    {
      struct place place = { .graph = graph, .plan = plan };
      place.node = random_below (graph->node_count);
      place.other = random_below (graph->node_count);
      place.edge = &graph->edges[random_below (graph->edge_count)];
      place.stage = random_below (plan->stage_count);
      if (corruption->apply (&place))
        return true;
    }
  return false;
}

static enum outcome
is_rejected (struct loop_graph *graph, const void *argument)
{
  const struct corruption *corruption = argument;
  struct plan plan = random_forward_plan (graph);
  enum outcome outcome = OUTCOME_VACUOUS;
  if (graph->edge_count && plan_check (graph, &plan).kind == FLAW_NONE
      && apply_somewhere (corruption, graph, &plan))
    outcome = outcome_of (plan_check (graph, &plan).kind == corruption->flaw);
  plan_clear (&plan);
  return outcome;
}

/* The flaw in a plan that sends COUNT values from one stage to another.  */
static enum flaw_kind
flaw_with_channels (unsigned count)
{
  struct loop_graph graph = {};
  struct placement placements[DSWP_MAX_CHANNELS + 1];
  for (unsigned node = 0; node < count; node++)
    placements[graph_add_node (&graph, (struct node){ .frequency = 1 })]
        = (struct placement){ .roles = { ROLE_OWNED, ROLE_RECEIVED } };
  const struct plan plan = { .stage_count = 2, .placements = placements };
  const enum flaw_kind flaw = plan_check (&graph, &plan).kind;
  graph_clear (&graph);
  return flaw;
}

int
main (void)
{
  for (unsigned index = 0; index < LENGTH_OF (corruptions); index++)
    expect_of_all_graphs (corruptions[index].name, is_rejected,
                          &corruptions[index]);
  expect (flaw_with_channels (DSWP_MAX_CHANNELS) == FLAW_NONE
              && flaw_with_channels (DSWP_MAX_CHANNELS + 1)
                     == FLAW_TOO_MANY_CHANNELS,
          "allows as many channels as the runtime has", "wrong limit");
  return exit_status ();
}
