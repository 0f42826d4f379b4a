/* Making passes, and keeping trees from one function to the next.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/support/pass.h"

namespace dswp
{

namespace
{

tree kept_trees;

const ggc_root_tab roots[] = { { &kept_trees, 1, sizeof kept_trees,
                                 gt_ggc_mx_tree_node, gt_pch_nx_tree_node },
                               LAST_GGC_ROOT_TAB };

pass_data
data_for (const char *name)
{
  return { GIMPLE_PASS, name, OPTGROUP_LOOP, TV_PLUGIN_RUN, PROP_cfg, 0, 0,
           0,           0 };
}

}

function_pass::function_pass (const char *pass_name, unsigned (*body) ())
    : gimple_opt_pass (data_for (pass_name), g), m_body (body)
{
}

unsigned
function_pass::execute (function *)
{
  return m_body ();
}

void
function_pass::insert (const char *plugin, pass_positioning_ops position,
                       const char *reference)
{
  register_pass_info place = { this, reference, 1, position };
  register_callback (plugin, PLUGIN_PASS_MANAGER_SETUP, nullptr, &place);
}

tree
keep_alive (tree node)
{
  kept_trees = tree_cons (NULL_TREE, node, kept_trees);
  return node;
}

void
register_roots (const char *plugin)
{
  register_callback (plugin, PLUGIN_REGISTER_GGC_ROOTS, nullptr,
                     const_cast<ggc_root_tab *> (roots));
}

}
