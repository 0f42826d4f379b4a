/* A loop gets a pin only if, without one, the plugin might build something
   other than what was chosen for it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/choose.h"
#include "policy/library/support/digest.h"
#include "policy/train/space/best.h"

/* A digest of what the learned VALUES do with LOOP by itself.  It is 0 or 1 if
   they make no pipeline of it.  */
static uint64_t
digest_choices (const struct policy *values, const struct loop *loop)
{
  uint64_t digest = 0;
  bool prefetch = false;
  for (unsigned kind = 0; kind < ANALYSIS_COUNT; kind++)
    {
      const struct loop_graph *graph = &loop->graphs[kind];
      if (!graph->node_count)
        continue;
      struct informed_choice chosen = policy_choose (values, graph, kind);
      prefetch |= chosen.prefetch;
      if (chosen.choice.verdict == VERDICT_PIPELINE)
        digest = digest_number (digest_number (digest, chosen.block),
                                plan_signature (graph, &chosen.choice.plan));
      plan_clear (&chosen.choice.plan);
    }
  return digest ^ prefetch;
}

static bool
has_pin (const struct policy *policy, const struct loop *loop)
{
  return policy_find_pin (policy, loop->surveyed.loop, loop->portable_shape);
}

/* HOST is the chosen loop around LOOP, or null.  Only the default keeps a
   second pipeline inside the first.  IS_UNSETTLED says that a loop around it
   has changed: the plugin weighs the loops of a nest against each other.  */
static void
pin_loops (struct policy *policy, const struct policy *start,
           struct loop *loop, const struct loop *host, bool is_unsettled)
{
  const struct arm *arm = !host ? loop->chosen
                          : host->chosen == host->default_arm
                              ? loop->default_arm
                              : nullptr;
  const uint64_t unpinned = digest_choices (policy, loop);
  const bool differs
      = arm != loop->default_arm || unpinned != digest_choices (start, loop);
  const bool may_differ = (is_unsettled || (!host && is_changed (loop)))
                          && (arm || unpinned > 1);
  if ((differs || may_differ) && !has_pin (policy, loop))
    {
      struct pin pin = pin_for_arm (loop, arm);
      free (pin.shape);
      pin.shape = copy_text (loop->portable_shape);
      APPEND (policy->pins, policy->pin_count, pin);
    }
  FOR_EACH_CHILD (child, loop)
    pin_loops (policy, start, child,
               host  ? host
               : arm ? loop
                     : nullptr,
               is_unsettled || arm != loop->default_arm);
}

void
pin_nest (struct policy *policy, struct loop *nest, const struct policy *start)
{
  for (const struct loop *loop = nest; loop != nest->end; loop++)
    if (loop->arm_count && has_pin (policy, loop))
      return;
  pin_loops (policy, start, nest, nullptr, false);
}
