/* The footprints and checks that the runtime evaluates before a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/candidate.h"
#include "plugin/emit/context.h"

namespace dswp
{

class guard_tables
{
public:
  guard_tables (const candidate &loop, context_layout &context)
      : m_loop (loop), m_context (context)
  {
  }

  void add (const requirement &check);
  /* Where in the context the extent of SHAPE stands.  */
  unsigned offset_of (const footprint *shape);

  auto_vec<dswp_footprint> footprints;
  auto_vec<dswp_check> checks;

private:
  /* Have SHAPE stored in the context, once, and return its index.  */
  unsigned add_footprint (const footprint *shape);
  unsigned add_level (const level &part, tree size, dswp_footprint record);
  void add_check (dswp_check_kind kind, unsigned first, unsigned second);

  const candidate &m_loop;
  context_layout &m_context;
  auto_vec<std::pair<const footprint *, unsigned>> m_indices;
};

}
