/* Vectorizing changes which products are fused, so loops whose bits depend on
   that need to know.  GCC takes any shape of loop, but not a
   call that writes memory, or a walk from pointer to pointer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/vectorizer.h"
#include "plugin/analysis/body.h"
#include "plugin/analysis/evolutions.h"

namespace dswp
{

namespace
{

/* Whether STATEMENT is a call that writes, or the "p = p->next" of CYCLE.
   "#pragma GCC ivdep" admits the vector version of any call.  */
bool
stays_scalar (class loop *cycle, gimple *statement)
{
  if (is_gimple_call (statement))
    return !gimple_call_internal_p (statement) && gimple_vdef (statement)
           && !gimple_call_builtin_p (statement, BUILT_IN_PREFETCH)
           && !cycle->safelen;
  tree base = gimple_assign_load_p (statement)
                  ? get_base_address (gimple_assign_rhs1 (statement))
                  : NULL_TREE;
  gphi *node = base && TREE_CODE (base) == MEM_REF
                   ? definition_of<gphi> (TREE_OPERAND (base, 0))
                   : nullptr;
  return node && gimple_bb (node) == cycle->header
         && latch_value (node) == gimple_assign_lhs (statement);
}

}

bool
may_be_vectorized (class loop *cycle)
{
  return flag_tree_loop_vectorize
         && std::ranges::none_of (statements_of (blocks_of (cycle)),
                                  std::bind_front (stays_scalar, cycle));
}

}
