/* Integer reductions.  Addition and the bitwise operations give the same in
   any order, so they need no ordered stage: each block starts from nothing,
   and adds its part to the total with one atomic operation.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/reductions.h"
#include "plugin/codegen/emitter.h"
#include "plugin/graph/graph.h"

namespace dswp
{
namespace
{

/* The function that applies CODE atomically to a TYPE, or null.  */
tree
atomic_function (tree_code code, tree type)
{
  const built_in_function family
      = code == PLUS_EXPR      ? BUILT_IN_ATOMIC_FETCH_ADD_1
        : code == BIT_AND_EXPR ? BUILT_IN_ATOMIC_FETCH_AND_1
        : code == BIT_IOR_EXPR ? BUILT_IN_ATOMIC_FETCH_OR_1
        : code == BIT_XOR_EXPR ? BUILT_IN_ATOMIC_FETCH_XOR_1
                               : BUILT_IN_NONE;
  if (family == BUILT_IN_NONE || !INTEGRAL_TYPE_P (type)
      || !type_has_mode_precision_p (type)
      || TYPE_PRECISION (type) > POINTER_SIZE)
    return NULL_TREE;
  return builtin_decl_explicit (
      built_in_function (family + exact_log2 (int_size_in_bytes (type))));
}

/* Whether FOUND keeps the width of its phi, and leaves BODY as one value.  The
   end of a block adds the value that goes round, so an exit that may stand for
   that end must want the same one.  */
bool
can_be_split (const loop_body &body, const reduction &found)
{
  const auto has_own_width = [&] (tree value)
    {
      return INTEGRAL_TYPE_P (TREE_TYPE (value))
             && TYPE_PRECISION (TREE_TYPE (value))
                    == TYPE_PRECISION (TREE_TYPE (found.values[0]));
    };
  for (edge exit : body.exits)
    {
      std::set<tree> leaving;
      for (tree value : values_leaving_by (exit))
        if (std::ranges::contains (found.values, value))
          leaving.insert (value);
      if (find_edge (exit->src, body.loop->latch))
        leaving.insert (latch_value (definition_of (found.values[0])));
      if (leaving.size () > 1)
        return false;
    }
  return found.stores.empty ()
         && std::ranges::all_of (found.values, has_own_width);
}

struct integer_reductions : loop_remedy
{
  bool serves (dswp_strategy) const final { return true; }
  or_refusal<> prepare (dependence_graph &graph) final;
  std::string words (const loop_plan &) const final
  {
    return names.empty () ? ""
                          : "a part for each block of " + quote_all (names);
  }

  std::vector<tree> names;
};

or_refusal<>
integer_reductions::prepare (dependence_graph &graph)
{
  const loop_facts &loop = graph.loop;
  for (const unsigned node : loop.node_numbers ())
    {
      if (!(graph.nodes[node].flags & NODE_STATE))
        continue;
      gphi *phi = as_a<gphi *> (loop.statements[node]);
      tree type = TREE_TYPE (gimple_phi_result (phi));
      const std::optional<reduction> found = find_reduction (phi);
      tree function = found ? atomic_function (found->code, type) : NULL_TREE;
      if (!function || !can_be_split (loop.body, *found))
        continue;

      const auto merge = [=] (const emitter &code, tree total, tree part)
        {
          code.add (gimple_build_call (
              function, 3, code.value (total),
              code.value (
                  fold_convert (TREE_TYPE (TREE_TYPE (function)), part)),
              build_int_cst (integer_type_node, MEMMODEL_RELAXED)));
        };
      graph.nodes[node].flags
          = (graph.nodes[node].flags & ~NODE_STATE) | NODE_EFFECT;
      for (tree value : found->values)
        {
          graph.parts[definition_of (value)]
              = { phi,
                  build_int_cst (type, found->code == BIT_AND_EXPR ? -1 : 0),
                  merge };
          graph.tie ({ node, loop.node_of (value) });
        }
      names.push_back (gimple_phi_result (phi));
    }
  return {};
}

const bool has_reductions
    = register_remedy<integer_reductions> (precedence::scalars, "reduction");

}
}
