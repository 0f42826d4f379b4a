/* The code in front of a loop that offers it to the runtime.  See
   runtime/abi.h.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/emit/emitter.h"
#include "plugin/emit/layout.h"

namespace dswp
{

class pipeline_entry
{
public:
  /* Outline LOOP.  This does not change its function yet.  */
  pipeline_entry (const candidate &loop, fusing_check *check);

  /* Add the code.  It leaves loops, dominators and virtual operands stale.  */
  void install ();

private:
  static tree replace_invariant (tree *operand, int *walk_subtrees, void *);
  tree evaluate (tree expression);
  void decline_if (tree condition, profile_probability odds);
  tree test_trips ();
  bool has_gate () const;
  void test_gate (emitter &code, tree weight, basic_block away) const;
  void start_twin ();
  tree call_runtime (tree trips);
  void leave_by (const emitter &code, edge exit);
  void release_context (const emitter &code) const;
  tree slot (unsigned offset, tree type) const;

  const candidate &m_loop;
  pipeline_layout m_layout;
  const tree m_descriptor;
  const tree m_gate;
  const tree m_context;
  /* The block in front of the original loop.  */
  basic_block m_original = nullptr;
  /* The way to the runtime, and the invariants that have been loaded on it. */
  emitter m_code;
  hash_map<tree, tree> m_invariants;
};

/* Install ENTRIES in the current function, and bring it up to date.  */
void install_entries (vec<pipeline_entry *> &entries);

}
