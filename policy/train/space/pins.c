/* A loop gets a pin only if, without one, the plugin might build something
   other than what was chosen for it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/space/pins.h"
#include "policy/library/choice/choose.h"
#include "policy/library/support/digest.h"
#include "policy/library/support/memory.h"
#include "policy/train/space/best.h"
#include <stdlib.h>

struct policy
values_of (const struct policy *source)
{
  struct policy policy = { .weights = source->weights };
  if (source->table)
    *(policy.table = table_new ()) = *source->table;
  return policy;
}

void
copy_pins (struct policy *policy, const struct policy *source)
{
  for (unsigned index = 0; index < source->pin_count; index++)
    policy_add_pin (policy, pin_copy (&source->pins[index]));
}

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
  return policy_find_pin (policy, loop->usual.loop, loop->portable_shape);
}

/* HOST is the chosen loop around LOOP, or null.  Only the default keeps a
   second pipeline inside the first.  IS_UNSETTLED says that a loop around it
   has changed: the plugin weighs the loops of a nest against each other.  */
static void
pin_loops (struct policy *policy, const struct policy *start,
           struct loop *loop, const struct loop *host, bool is_unsettled)
{
  const struct arm *arm = !host                          ? loop->chosen
                          : host->chosen == host->preset ? loop->preset
                                                         : nullptr;
  const uint64_t unpinned = digest_choices (policy, loop);
  const bool differs
      = arm != loop->preset || unpinned != digest_choices (start, loop);
  const bool may_differ = (is_unsettled || (!host && is_changed (loop)))
                          && (arm || unpinned > 1);
  if ((differs || may_differ) && !has_pin (policy, loop))
    {
      struct pin pin = pin_for_arm (loop, arm);
      free (pin.shape);
      pin.shape = copy_text (loop->portable_shape);
      policy_add_pin (policy, pin);
    }
  FOR_EACH_CHILD (child, loop)
    pin_loops (policy, start, child,
               host  ? host
               : arm ? loop
                     : nullptr,
               is_unsettled || arm != loop->preset);
}

void
pin_nest (struct policy *policy, struct loop *nest, const struct policy *start)
{
  for (const struct loop *loop = nest; loop != nest->end; loop++)
    if (loop->arm_count && has_pin (policy, loop))
      return;
  pin_loops (policy, start, nest, nullptr, false);
}
