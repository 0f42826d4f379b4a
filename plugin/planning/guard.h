/* The footprints and checks that the runtime evaluates before a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/codegen/context.h"
#include "plugin/graph/graph.h"

namespace dswp
{

class guard_tables
{
public:
  /* Add CHECK of GRAPH, and have its footprints stored in CONTEXT.  */
  void add (const dependence_graph &graph, context_layout &context,
            const requirement &check);
  /* Where in the context the extent of SHAPE stands, which some check has.  */
  unsigned offset_of (const footprint *shape) const
  {
    return footprints[find (shape)].offset;
  }

  std::vector<dswp_footprint> footprints;
  std::vector<dswp_check> checks;

private:
  /* These give the index of a footprint; the first NO_INDEX if it is new.  */
  unsigned find (const footprint *shape) const;
  unsigned add_footprint (const dependence_graph &, context_layout &,
                          const footprint *shape);
  unsigned add_level (context_layout &, const level &part, tree size,
                      dswp_footprint record);
  void add_check (dswp_check_kind kind, unsigned first, unsigned second);

  std::vector<std::pair<const footprint *, unsigned>> m_indices;
};

}
