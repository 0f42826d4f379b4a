/* Vectorizing changes which products are fused, so loops whose bits depend on
   that need to know.  GCC takes any shape of loop, but not a
   call that writes memory, or a walk from pointer to pointer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/vectorizer.h"
#include "plugin/analysis/body.h"
#include "plugin/analysis/counting.h"

namespace dswp
{

namespace
{

bool
is_call_that_writes (gimple *statement)
{
  return is_gimple_call (statement) && !gimple_call_internal_p (statement)
         && gimple_vdef (statement)
         && !gimple_call_builtin_p (statement, BUILT_IN_PREFETCH);
}

/* Whether STATEMENT is the "p = p->next" of CYCLE.  */
bool
follows_link (class loop *cycle, gimple *statement)
{
  if (!gimple_assign_load_p (statement))
    return false;
  tree base = get_base_address (gimple_assign_rhs1 (statement));
  for (auto at = gsi_start_phis (cycle->header); !gsi_end_p (at);
       gsi_next (&at))
    if (TREE_CODE (base) == MEM_REF
        && TREE_OPERAND (base, 0) == gimple_phi_result (at.phi ())
        && PHI_ARG_DEF_FROM_EDGE (at.phi (), loop_latch_edge (cycle))
               == gimple_assign_lhs (statement))
      return true;
  return false;
}

bool
has_scalar_statement (class loop *cycle)
{
  for (basic_block block : blocks_in_order (loop_preheader_edge (cycle),
                                            get_loop_exit_edges (cycle)))
    for (gimple *statement : statements_of (block))
      /* "#pragma GCC ivdep" admits the vector version of any call.  */
      if ((is_call_that_writes (statement) && !cycle->safelen)
          || follows_link (cycle, statement))
        return true;
  return false;
}

}

bool
may_be_vectorized (class loop *cycle)
{
  return flag_tree_loop_vectorize && !has_scalar_statement (cycle);
}

}
