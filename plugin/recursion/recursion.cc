/* The twin of a recursive walk has a loop, which goes through GCC's passes and
   ours like any other.  Whether it was pipelined is known only much later, so
   a variable decides whether the twin is used.  Variables are written out
   after all functions, and until then its initial value can change.  It is 0
   for off, and otherwise the twin's limit.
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

constexpr char switch_attribute[] = "dswp switch";
constexpr char light_attribute[] = "dswp light";
/* The walk is inside the loop that restarts it after a deep subtree.  */
constexpr unsigned shell_depth = 1, walk_depth = 2;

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
  DECL_ATTRIBUTES (variable)
      = build_tree_list (get_identifier (switch_attribute), NULL_TREE);
  if (weight == walk_weight::light)
    DECL_ATTRIBUTES (variable)
        = tree_cons (get_identifier (light_attribute), NULL_TREE,
                     DECL_ATTRIBUTES (variable));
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

twin_switch::twin_switch (const class loop *loop) : m_depth (loop_depth (loop))
{
  basic_block first = single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  gcond *test = safe_dyn_cast<gcond *> (branch_of (first));
  if (!test || TREE_CODE (gimple_cond_lhs (test)) != SSA_NAME
      || !integer_zerop (gimple_cond_rhs (test)))
    return;
  gimple *load = SSA_NAME_DEF_STMT (gimple_cond_lhs (test));
  if (gimple_assign_load_p (load) && VAR_P (gimple_assign_rhs1 (load))
      && lookup_attribute (switch_attribute,
                           DECL_ATTRIBUTES (gimple_assign_rhs1 (load))))
    m_load = as_a<gassign *> (load);
  /* The original may have been inlined, with its loops.  */
  if (m_load
      && !dominated_by_p (CDI_DOMINATORS, loop->header, way_in ()->dest))
    m_load = nullptr;
}

tree
twin_switch::limit () const
{
  return m_load && m_depth == walk_depth ? gimple_assign_lhs (m_load)
                                         : NULL_TREE;
}

bool
twin_switch::is_shell () const
{
  return m_load && m_depth == shell_depth;
}

bool
twin_switch::is_light () const
{
  return m_load
         && lookup_attribute (light_attribute,
                              DECL_ATTRIBUTES (gimple_assign_rhs1 (m_load)));
}

bool
twin_switch::is_heavy () const
{
  return limit () && !is_light ();
}

edge
twin_switch::way_in () const
{
  basic_block first = gimple_bb (m_load);
  return EDGE_SUCC (first, EDGE_SUCC (first, 0) == way_round ());
}

edge
twin_switch::way_round () const
{
  edge if_true, if_false;
  extract_true_false_edges_from_block (gimple_bb (m_load), &if_true,
                                       &if_false);
  return gimple_cond_code (branch_of (gimple_bb (m_load))) == EQ_EXPR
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
