/* Private variables.  One that is declared in the loop's body is a single
   object for all iterations, but is dead between them, as the clobber at the
   end of its scope shows.  All that may use it is kept in one stage, which has
   a copy in its own frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/scope.h"
#include "plugin/candidate.h"
#include "plugin/graph/trust.h"

namespace dswp
{

namespace
{

/* Copies are made on the stack, beside the original's.  */
constexpr HOST_WIDE_INT most_private_bytes = 256 << 10;
constexpr HOST_WIDE_INT shallow_private_bytes = 16 << 10;

void
make_private (candidate &loop, tree variable)
{
  unsigned first = NO_INDEX;
  const auto join = [&] (unsigned node)
    {
      first = first == NO_INDEX ? node : first;
      loop.tie (node, first);
    };
  for (unsigned node = 0; node < loop.statements.length (); node++)
    if (mentions (loop.statements[node], variable))
      join (node);
  for (access &made : loop.accesses)
    if (made.may_be_in (variable))
      {
        join (made.node);
        made.is_private |= made.root == variable;
      }
  loop.private_variables.safe_push (variable);
}

}

void
make_variables_private (candidate &loop)
{
  HOST_WIDE_INT bytes = 0;
  hash_set<tree> seen;
  for (const access &made : loop.accesses)
    {
      tree variable = made.root;
      if (!variable || !VAR_P (variable) || is_global_var (variable)
          || variable == loop.copy.variable || seen.add (variable)
          || !tree_fits_shwi_p (DECL_SIZE_UNIT (variable)))
        continue;
      const HOST_WIDE_INT size = tree_to_shwi (DECL_SIZE_UNIT (variable));
      if (bytes + size <= most_private_bytes
          && (is_scoped_to_iteration (loop.body, variable)
              || is_private_by_clause (loop.body, variable)))
        {
          make_private (loop, variable);
          bytes += size;
        }
    }
  loop.is_deep |= bytes > shallow_private_bytes;
}

}
