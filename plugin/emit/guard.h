/* The footprints and checks that the runtime evaluates before a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_EMIT_GUARD_H
#define DSWP_PLUGIN_EMIT_GUARD_H

#include "plugin/analysis/footprint.h"
#include "plugin/emit/context.h"

namespace dswp
{

class guard_tables
{
public:
  explicit guard_tables (context_layout &context) : m_context (context) {}

  /* Have SHAPE stored in the context, once, and return its index.  */
  unsigned add_footprint (const footprint *shape);
  void add_check (const footprint *first, const footprint *second,
                  bool may_coincide);
  /* Where in the context the extent of SHAPE stands.  */
  unsigned offset_of (const footprint *shape);

  auto_vec<dswp_footprint> footprints;
  auto_vec<dswp_check> checks;

private:
  void set_word (unsigned record, unsigned word, tree expression);

  context_layout &m_context;
  hash_map<const footprint *, unsigned> m_indices;
};

}

#endif
