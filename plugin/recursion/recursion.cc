/* The pass that gives recursive walks their twins.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/recursion/recursion.h"
#include "plugin/analysis/body.h"
#include "plugin/codegen/function.h"
#include "plugin/recursion/twin.h"
#include "plugin/recursion/walk.h"

namespace dswp
{

namespace
{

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
calls_itself (const cgraph_node *node)
{
  for (const cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (call->callee == node)
      return true;
  return false;
}

bool
is_eligible (cgraph_node *node)
{
  return calls_itself (node) && node->get_availability () >= AVAIL_AVAILABLE
         && !DECL_EXTERNAL (node->decl)
         && opt_for_fn (node->decl, optimize) > 1
         && !opt_for_fn (node->decl, optimize_size) && !flag_sanitize
         && !gimple_in_ssa_p (node->get_fun ());
}

tree
make_switch (walk_weight weight)
{
  tree variable = make_static ("dswp_on", integer_type_node);
  twin_switch::mark (variable, weight == walk_weight::light);
  DECL_INITIAL (variable) = integer_zero_node;
  DECL_PRESERVE_P (variable) = true;
  varpool_node::finalize_decl (variable);
  varpool_node::get (variable)->analyze ();
  return variable;
}

/* The calls of WALK from elsewhere that its twin is to get.  For a light one,
   those on small trees would be slowed by the way there.  */
auto_vec<cgraph_edge *>
calls_to_redirect (cgraph_node *walk, walk_weight weight)
{
  auto_vec<cgraph_edge *> calls;
  for (cgraph_edge *call : walk->collect_callers ())
    if (weight != walk_weight::none && call->caller != walk
        && call->callee == walk && !call->caller->thunk
        && (weight == walk_weight::heavy
            || !(calls_itself (call->caller)
                 || takes_one_of_many (call->call_stmt))))
      calls.safe_push (call);
  return calls;
}

void
give_twin (cgraph_node *walk)
{
  const walk_weight weight = weigh_walk ();
  const auto_vec<cgraph_edge *> calls = calls_to_redirect (walk, weight);
  if (calls.is_empty ())
    return;
  tree twin = make_twin (make_switch (weight));
  for (cgraph_edge *call : calls)
    {
      gimple_call_set_fndecl (call->call_stmt, twin);
      call->redirect_callee (cgraph_node::get (twin));
    }
}

struct recursion_pass : simple_ipa_opt_pass
{
  recursion_pass () : simple_ipa_opt_pass (recursion_data, g) {}

  unsigned execute (function *) final
  {
    auto_vec<cgraph_node *> recursive;
    cgraph_node *node;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
      if (is_eligible (node))
        recursive.safe_push (node);
    for (cgraph_node *walk : recursive)
      {
        push_cfun (walk->get_fun ());
        give_twin (walk);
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

}
