/* Storage that is dead between iterations carries nothing, if each stage has
   its own and all that uses it is in one stage.  That holds for

   - a variable that is declared in the body, as the clobber at the end of its
     scope shows, or that a private clause names: the stage has a copy in its
   frame;
   - a thread-local variable that such a clause names: it uses its thread's;
   - an array of variable length in the body: it is on the stage's stack.

   An object that an iteration gets from malloc is its own as well.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/exposure.h"
#include "plugin/analysis/libc.h"
#include "plugin/analysis/library.h"
#include "plugin/analysis/scope.h"
#include "plugin/directives/marks.h"
#include "plugin/graph/graph.h"

namespace dswp
{
namespace
{

/* Copies are made on the stack, beside the original's.  */
constexpr HOST_WIDE_INT most_private_bytes = 256 << 10;
constexpr HOST_WIDE_INT shallow_private_bytes = 16 << 10;

struct private_storage : loop_remedy
{
  bool serves (dswp_strategy) const final { return true; }
  or_refusal<> prepare (dependence_graph &graph) final;
  void narrow (dependence_graph &graph, graph_access &one, graph_access &other,
               meetings &found) final;
  std::string words (const loop_plan &) const final
  {
    return names.empty () ? "" : "private copies of " + quote_all (names);
  }

  std::vector<tree> names;
};

/* Mark the accesses whose root is one that IS_OWN, and keep them in one stage
   with TIED.  */
void
privatize (dependence_graph &graph, std::vector<unsigned> tied,
           const std::function<bool (tree)> &is_own)
{
  for (graph_access &made : graph.accesses)
    if (is_own (made.root))
      {
        made.is_private = true;
        tied.push_back (made.node);
      }
  graph.tie (tied);
}

/* The nodes that name VARIABLE, or may reach it through a pointer.  */
std::vector<unsigned>
users_of_variable (const loop_facts &loop, tree variable)
{
  std::vector<unsigned> users;
  for (const auto &[node, statement] : std::views::enumerate (loop.statements))
    if (mentions (statement, variable))
      users.push_back (node);
  for (const access &made : loop.accesses)
    if (made.may_be_in (variable))
      users.push_back (made.node);
  return users;
}

void
copy_local_variables (dependence_graph &graph)
{
  const loop_body &body = graph.loop.body;
  HOST_WIDE_INT bytes = 0;
  hash_set<tree> seen;
  for (const access &made : graph.accesses)
    if (tree variable = made.variable ();
        variable && !is_global_var (variable)
        && !graph.snapshots.contains (variable) && !seen.add (variable)
        && tree_fits_shwi_p (DECL_SIZE_UNIT (variable))
        && tree_to_shwi (DECL_SIZE_UNIT (variable))
               <= most_private_bytes - bytes
        && (is_scoped_to_iteration (body, variable)
            || (is_named_private (body.loop, variable)
                && can_be_private (body, variable))))
      {
        privatize (graph, users_of_variable (graph.loop, variable),
                   [=] (tree root) { return root == variable; });
        graph.homes[variable] = home::stage_frame;
        bytes += tree_to_shwi (DECL_SIZE_UNIT (variable));
      }
  graph.has_large_copies = bytes > shallow_private_bytes;
}

/* A callee's thread-local variable that only some other clause names must be
   the caller's.  */
or_refusal<>
use_threads_variables (dependence_graph &graph)
{
  const loop_body &body = graph.loop.body;
  for (const graph_access &made : graph.accesses)
    if (made.is_private || !made.variable ())
      continue;
    else if (!is_named_private (body.loop, made.root))
      graph.nodes[made.node].flags
          |= DECL_THREAD_LOCAL_P (made.root) && !made.is_direct
                 ? NODE_ON_CALLER
                 : 0;
    else if (is_global_var (made.root) && can_be_private (body, made.root))
      graph.homes[made.root] = home::own_thread;
    else
      return refuse (quote (made.root)
                     + " cannot be private: it is too large, or a pointer to "
                       "it may come from outside the loop");
  privatize (graph, {},
             [&] (tree root)
               {
                 return root && VAR_P (root) && is_global_var (root)
                        && graph.homes.contains (root);
               });
  return {};
}

bool
is_stack_array (const loop_body &body, tree root)
{
  return definition_of<gcall> (root) && manages_stack (definition_of (root))
         && body.defines (root);
}

/* Whether NODE lets no stack space outlast its iteration, or leave its stage.
 */
bool
stays_in_stage (const dependence_graph &graph, unsigned node)
{
  const loop_body &body = graph.loop.body;
  gimple *statement = graph.loop.statements[node];
  tree value = gimple_get_lhs (statement);
  if (!manages_stack (statement)
      && std::ranges::any_of (
          roots_exposed_by (statement),
          std::bind_front (is_stack_array, std::cref (body))))
    return false;
  if ((graph.nodes[node].flags & (NODE_LIVE_OUT | NODE_STATE))
      && POINTER_TYPE_P (TREE_TYPE (value))
      && is_stack_array (body, origin_of (value).root))
    return false;
  if (gimple_call_builtin_p (statement, BUILT_IN_STACK_RESTORE))
    return is_stack_array (body, gimple_call_arg (statement, 0));
  if (gimple_call_builtin_p (statement, BUILT_IN_STACK_SAVE))
    return value
           && std::ranges::any_of (users_of (value),
                                   [&] (gimple *user)
                                     {
                                       return is_inside (body.loop, user)
                                              && manages_stack (user);
                                     });
  return !gimple_alloca_call_p (statement)
         || gimple_call_alloca_for_var_p (as_a<gcall *> (statement));
}

or_refusal<>
keep_stack_arrays (dependence_graph &graph)
{
  const loop_facts &loop = graph.loop;
  const auto managers
      = loop.node_numbers ()
        | std::views::filter (
            [&] (unsigned node)
              { return manages_stack (loop.statements[node]); })
        | std::ranges::to<std::vector> ();
  if (managers.empty ())
    return {};
  gimple *first = loop.statements[managers[0]];
  if (!gimple_call_builtin_p (first, BUILT_IN_STACK_SAVE)
      || !std::ranges::all_of (
          loop.node_numbers (),
          std::bind_front (stays_in_stage, std::cref (graph))))
    return refuse (subject_at (first)
                   + " takes stack space that may outlive its iteration");
  privatize (graph, managers,
             std::bind_front (is_stack_array, std::cref (loop.body)));
  return {};
}

or_refusal<>
private_storage::prepare (dependence_graph &graph)
{
  copy_local_variables (graph);
  const or_refusal<> outcome = use_threads_variables (graph).and_then (
      [&] { return keep_stack_arrays (graph); });
  names = graph.homes | std::views::keys | std::ranges::to<std::vector> ();
  return outcome;
}

void
private_storage::narrow (dependence_graph &graph, graph_access &one,
                         graph_access &other, meetings &found)
{
  if (one.root && one.root == other.root && is_new_object (one.root)
      && graph.loop.body.defines (one.root))
    found.drop_carried ();
}

const bool has_private_storage
    = register_remedy<private_storage> (precedence::stage_copies, "private");

}
}
