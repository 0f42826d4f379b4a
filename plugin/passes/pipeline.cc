/* The main pass.  It turns

     for (p = head; p; p = p->next)
       sum += work (p);

   into three functions that each run a block of iterations, and a call that
   offers them to the runtime in front of the untouched loop:

     walk:  for (i = 0; i < count && p; i++, p = p->next)  nodes[i] = p;
     work:  for (i = 0; i < count; i++)  terms[i] = work (nodes[i]);
     add:   for (i = 0; i < count; i++)  sum += terms[i];

   It plans for all loops first, then outlines the chosen ones, and changes the
   function last.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/summary.h"
#include "plugin/codegen/gating.h"
#include "plugin/outline/entry.h"
#include "plugin/passes/passes.h"
#include "plugin/profile/profile.h"
#include "plugin/remarks/remarks.h"
#include "plugin/support/options.h"

namespace dswp
{

unsigned
pipeline_loops ()
{
  if (is_stage (cfun->decl))
    return 0;
  summarize_function ();
  std::vector<loop_decision> all = decide_nests ();
  if (options.profile)
    return profile_function (all);
  add_prefetching_loops (all);
  survey_loops (all);
  forget_function ();

  std::deque<outlined_loop> outlined;
  for (const loop_decision &decided : all)
    if (const auto give_remark = prepare_remark (decided);
        decided.is_chosen ())
      outlined.emplace_back (**decided.plan, give_remark);
    else
      give_remark ({});
  if (outlined.empty ())
    return 0;
  install_entries (outlined);
  return TODO_cleanup_cfg;
}

}
