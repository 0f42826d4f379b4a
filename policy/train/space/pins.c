/* Every loop of a nest that has a plan gets a pin, so that what is built is
   what was measured.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/space/pins.h"
#include "policy/choice/choose.h"
#include "policy/digest.h"
#include <stddef.h>

struct policy
values_of (const struct policy *source)
{
  struct policy policy = { .weights = source->weights };
  if (source->table)
    *(policy.table = table_new ()) = *source->table;
  return policy;
}

static bool
has_plan (const struct loop *loop)
{
  bool has_graph = loop->preset;
  for (unsigned kind = 0; kind < ANALYSIS_COUNT; kind++)
    has_graph |= loop->graphs[kind].node_count > 0;
  return has_graph;
}

/* HOST is the chosen loop around LOOP, or null.  Only the default keeps a
   second pipeline inside the first.  */
static void
pin_loops (struct policy *policy, struct loop *loop, const struct loop *host)
{
  const struct arm *arm = !host                          ? loop->chosen
                          : host->chosen == host->preset ? loop->preset
                                                         : nullptr;
  if (has_plan (loop))
    policy_add_pin (policy, pin_for_arm (loop, arm));
  FOR_EACH_CHILD (child, loop)
    pin_loops (policy, child, host ? host : arm ? loop : nullptr);
}

void
pin_nest (struct policy *policy, struct loop *nest)
{
  for (const struct loop *loop = nest; loop != nest->end; loop++)
    if (policy_find_pin (policy, loop->usual.loop, loop->usual.shape))
      return;
  pin_loops (policy, nest, nullptr);
}

void
pin_copies (struct policy *policy, struct loop *whole)
{
  FOR_EACH_INSIDE (loop, whole)
    if (policy_find_name (policy, loop->usual.loop)
        && !policy_find_pin (policy, loop->usual.loop, loop->usual.shape))
      policy_add_pin (policy, pin_new (loop->usual.loop, loop->usual.shape));
}

/* A digest of what POLICY does with GRAPH, which ANALYSIS made.  */
static uint64_t
digest_choice (const struct policy *policy, const struct loop_graph *graph,
               enum analysis analysis)
{
  struct informed_choice chosen = policy_choose (policy, graph, analysis);
  uint64_t digest = chosen.prefetch;
  if (chosen.choice.verdict == VERDICT_PIPELINE)
    digest = digest_number (digest_number (digest, chosen.block),
                            plan_signature (graph, &chosen.choice.plan));
  plan_clear (&chosen.choice.plan);
  return digest;
}

bool
is_swayed (struct loop *nest, const struct policy *before,
           const struct policy *after)
{
  for (const struct loop *loop = nest; loop != nest->end; loop++)
    for (unsigned kind = 0; kind < ANALYSIS_COUNT; kind++)
      if (loop->graphs[kind].node_count
          && digest_choice (before, &loop->graphs[kind], kind)
                 != digest_choice (after, &loop->graphs[kind], kind))
        return true;
  return false;
}
