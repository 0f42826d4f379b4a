/* Choosing among a loop's legal plans.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/choice/choice.h"
#include "plugin/options.h"
#include "plugin/report/remarks.h"

namespace dswp
{

bool
choose_plan (candidate &loop)
{
  const choice chosen = partition (&loop.graph, options.partitioner);
  loop.plan = chosen.plan;
  if (!loop.plan.stage_count
      || (chosen.verdict != VERDICT_PIPELINE && !options.force))
    return loop.refuse (explain (loop, chosen));
  if (loop.is_pinned && loop.plan.tentative_stages)
    return loop.refuse ("with -ffast-math its result would depend on timing");
  return bisect_admits (loop.name.c_str ())
         || loop.refuse ("the bisect argument leaves it out");
}

}
