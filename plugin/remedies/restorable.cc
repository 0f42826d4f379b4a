/* Restorable variables.  A walk that keeps its own stack stores into it, and
   so could not come before a stage that may stop.  But a small local array
   that no pointer reaches can live in the context, as part of its stage's
   state, where a stop puts it back as it was.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/candidate.h"
#include "plugin/emit/context.h"

namespace dswp
{

namespace
{

/* They are copied for each block.  */
constexpr HOST_WIDE_INT most_restorable_bytes = 8 << 10;

/* Whether MADE is a store to an array that only an ordered stage could make.
 */
bool
is_ordered_store (const access &made)
{
  tree variable = made.root;
  return made.made.is_write && !made.is_private && made.has_footprint
         && !advances (made.shape) && variable && VAR_P (variable)
         && !is_global_var (variable) && !may_be_aliased (variable)
         && AGGREGATE_TYPE_P (TREE_TYPE (variable))
         && tree_fits_shwi_p (DECL_SIZE_UNIT (variable))
         && DECL_ALIGN_UNIT (variable) <= context_alignment;
}

}

void
find_restorable_variables (candidate &loop)
{
  HOST_WIDE_INT bytes = 0;
  for (const access &store : loop.accesses)
    {
      if (store.is_restorable || !is_ordered_store (store)
          || store.root == loop.copy.variable
          || bytes + tree_to_shwi (DECL_SIZE_UNIT (store.root))
                 > most_restorable_bytes)
        continue;
      bytes += tree_to_shwi (DECL_SIZE_UNIT (store.root));
      loop.restorable_stores.safe_push (&store);
      loop.add_edge (store.node, store.node, EDGE_MEMORY, true);
      for (access &made : loop.accesses)
        if (made.root == store.root)
          {
            made.is_restorable = true;
            loop.tie (made.node, store.node);
          }
    }
}

}
