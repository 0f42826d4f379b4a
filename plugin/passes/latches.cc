/* A filter such as

       while (fgets (line, sizeof line, file))
         if (matches (line))
           puts (line);

   goes back to its head by two ways, and has no variable to show that they are
   one loop.  GCC would make a nest of it, in which neither loop can be cut. So
   the ways are joined in a block that is kept from being empty by a prefetch
   of nothing, which is lost in the cost of reading.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/body.h"
#include "plugin/analysis/libc.h"
#include "plugin/codegen/function.h"
#include "plugin/directives/marks.h"
#include "plugin/passes/passes.h"

namespace dswp
{

namespace
{

bool
begins_by_reading (const class loop *cycle)
{
  for (gimple *statement : statements_of (cycle->header))
    if (is_gimple_call (statement) && reads_record (as_a<gcall *> (statement)))
      return true;
  return false;
}

}

unsigned
join_latches ()
{
  for (class loop *cycle : loops_list (cfun, 0))
    {
      if (cycle->latch || !optimize || is_switched_off (cycle)
          || !begins_by_reading (cycle))
        continue;
      auto_vec<edge> ways;
      for (edge in : cycle->header->preds)
        if (flow_bb_inside_loop_p (cycle, in->src)
            && !(in->flags & EDGE_COMPLEX))
          ways.safe_push (in);
      if (ways.length () < 2)
        continue;
      basic_block latch = split_edge (ways.pop ());
      for (edge way : ways)
        redirect_edge_and_branch (way, latch);
      gimple_stmt_iterator end = gsi_last_bb (latch);
      gsi_insert_after (
          &end, gimple_build_call (prefetch_function (), 1, null_pointer_node),
          GSI_NEW_STMT);
      free_dominance_info (CDI_DOMINATORS);
      loops_state_set (LOOPS_NEED_FIXUP);
    }
  return loops_state_satisfies_p (LOOPS_NEED_FIXUP) ? TODO_cleanup_cfg : 0;
}

}
