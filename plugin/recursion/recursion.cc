/* The twin of a recursive walk has a loop, which goes through GCC's passes and
   ours like any other.  Whether it was pipelined is known only much later, so
   a variable decides whether the twin is used.  Variables are written out
   after all functions, and until then its initial value can change.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/recursion/recursion.h"
#include "plugin/analysis/body.h"
#include "plugin/emit/function.h"
#include "plugin/recursion/twin.h"
#include "plugin/recursion/walk.h"

namespace dswp
{

namespace
{

const char switch_attribute[] = "dswp switch";

const pass_data recursion_data = { SIMPLE_IPA_PASS,
                                   "dswp-recursion",
                                   OPTGROUP_LOOP,
                                   TV_PLUGIN_RUN,
                                   0,
                                   0,
                                   0,
                                   0,
                                   0 };

bool
is_eligible (cgraph_node *node)
{
  bool calls_itself = false, has_caller = false;
  for (const cgraph_edge *call = node->callers; call; call = call->next_caller)
    (call->caller == node ? calls_itself : has_caller) = true;
  return calls_itself && has_caller
         && node->get_availability () >= AVAIL_AVAILABLE
         && !DECL_EXTERNAL (node->decl)
         && opt_for_fn (node->decl, optimize) > 1
         && !opt_for_fn (node->decl, optimize_size) && !flag_sanitize
         && !gimple_in_ssa_p (node->get_fun ());
}

tree
make_switch ()
{
  tree variable = make_static ("dswp_on", integer_type_node);
  DECL_ATTRIBUTES (variable)
      = build_tree_list (get_identifier (switch_attribute), NULL_TREE);
  DECL_INITIAL (variable) = integer_zero_node;
  DECL_PRESERVE_P (variable) = true;
  varpool_node::finalize_decl (variable);
  varpool_node::get (variable)->analyze ();
  return variable;
}

void
redirect_callers (cgraph_node *original, tree twin)
{
  for (cgraph_edge *call : original->collect_callers ())
    if (call->caller != original && call->caller->decl != twin
        && call->callee == original && !call->caller->thunk)
      {
        gimple_call_set_fndecl (call->call_stmt, twin);
        call->redirect_callee (cgraph_node::get (twin));
      }
}

struct recursion_pass : simple_ipa_opt_pass
{
  recursion_pass () : simple_ipa_opt_pass (recursion_data, g) {}

  unsigned
  execute (function *) final
  {
    auto_vec<cgraph_node *> recursive;
    cgraph_node *node;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
      if (is_eligible (node))
        recursive.safe_push (node);
    for (cgraph_node *walk : recursive)
      {
        push_cfun (walk->get_fun ());
        if (is_heavy_walk ())
          redirect_callers (walk, make_twin (make_switch ()));
        pop_cfun ();
      }
    return 0;
  }
};

}

void
register_recursion (const char *plugin)
{
  register_pass_info place
      = { new recursion_pass, "visibility", 1, PASS_POS_INSERT_AFTER };
  register_callback (plugin, PLUGIN_PASS_MANAGER_SETUP, nullptr, &place);
}

void
note_pipelined (const class loop *loop)
{
  /* The twin's own loop is inside the one that leaves deep subtrees.  */
  if (loop_depth (loop) != 2)
    return;
  for (gimple *statement :
       statements_of (single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun))))
    if (gimple_assign_load_p (statement))
      {
        tree variable = gimple_assign_rhs1 (statement);
        if (VAR_P (variable)
            && lookup_attribute (switch_attribute, DECL_ATTRIBUTES (variable)))
          DECL_INITIAL (variable) = integer_one_node;
      }
}

}
