/* The switch is known by an attribute, whose value says whether the twin is
   light.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/twin-switch.h"

namespace dswp
{

static constexpr char switch_attribute[] = "dswp switch";

void
twin_switch::mark (tree variable, bool is_light)
{
  DECL_ATTRIBUTES (variable) = build_tree_list (
      get_identifier (switch_attribute),
      is_light ? build_tree_list (NULL_TREE, integer_one_node) : NULL_TREE);
}

twin_switch::twin_switch (const class loop *loop) : m_depth (loop_depth (loop))
{
  gcond *test = safe_dyn_cast<gcond *> (
      branch_of (single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun))));
  gassign *load = test && integer_zerop (gimple_cond_rhs (test))
                      ? definition_of<gassign> (gimple_cond_lhs (test))
                      : nullptr;
  tree mark
      = load && VAR_P (gimple_assign_rhs1 (load))
            ? lookup_attribute (switch_attribute,
                                DECL_ATTRIBUTES (gimple_assign_rhs1 (load)))
            : NULL_TREE;
  m_load = mark ? load : nullptr;
  /* The original may have been inlined, with its loops.  */
  if (m_load
      && !dominated_by_p (CDI_DOMINATORS, loop->header, way (true)->dest))
    m_load = nullptr;
  m_is_light = m_load && TREE_VALUE (mark);
}

edge
twin_switch::way (bool to_loop) const
{
  edge if_true, if_false;
  extract_true_false_edges_from_block (gimple_bb (m_load), &if_true,
                                       &if_false);
  return (gimple_cond_code (branch_of (gimple_bb (m_load))) == NE_EXPR)
                 == to_loop
             ? if_true
             : if_false;
}

void
twin_switch::turn_on (int limit) const
{
  DECL_INITIAL (gimple_assign_rhs1 (m_load))
      = build_int_cst (integer_type_node, limit);
}

}
