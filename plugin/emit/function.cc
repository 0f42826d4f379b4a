/* Stage functions.  They inherit nothing, so options, profile and linkage are
   all copied from the parent here.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/function.h"
#include "plugin/emit/gating.h"

namespace dswp
{

namespace
{

/* The iterations that the profile of a stage gives to one block.  */
const int assumed_block_size = 64;

/* At -O2 GCC vectorizes only loops of a fixed length, which a block never has.
   And with -fipa-cp it would analyse the new function's calls, on an obstack
   that it has released by then.  */
tree
stage_options (bool favour_vectors)
{
  gcc_options chosen = global_options;
  chosen.x_flag_ipa_cp = false;
  if (favour_vectors && flag_vect_cost_model == VECT_COST_MODEL_VERY_CHEAP
      && !OPTION_SET_P (flag_vect_cost_model))
    {
      chosen.x_flag_vect_cost_model = VECT_COST_MODEL_DYNAMIC;
      chosen.x_param_vect_epilogues_nomask = false;
    }
  return build_optimization_node (&chosen, &global_options_set);
}

tree
make_local (tree_code code, const char *name, tree type, tree function)
{
  tree local = build_decl (DECL_SOURCE_LOCATION (function), code,
                           name ? get_identifier (name) : NULL_TREE, type);
  DECL_ARTIFICIAL (local) = DECL_IGNORED_P (local) = true;
  DECL_CONTEXT (local) = function;
  return local;
}

void
declare_signature (tree function)
{
  DECL_RESULT (function)
      = make_local (RESULT_DECL, nullptr, integer_type_node, function);
  for (const char *name : { "block", "context" })
    {
      tree parameter = make_local (PARM_DECL, name, ptr_type_node, function);
      DECL_ARG_TYPE (parameter) = ptr_type_node;
      DECL_CHAIN (parameter) = DECL_ARGUMENTS (function);
      DECL_ARGUMENTS (function) = parameter;
    }
}

void
inherit_attributes (tree function, tree parent)
{
  for (const char *name : { "target", "optimize" })
    if (tree attribute = lookup_attribute (name, DECL_ATTRIBUTES (parent)))
      DECL_ATTRIBUTES (function)
          = tree_cons (TREE_PURPOSE (attribute), TREE_VALUE (attribute),
                       DECL_ATTRIBUTES (function));
  DECL_FUNCTION_SPECIFIC_TARGET (function)
      = DECL_FUNCTION_SPECIFIC_TARGET (parent);
}

tree
declare_stage (const candidate &loop, bool favour_vectors)
{
  tree name = clone_function_name_numbered (cfun->decl, "dswp");
  tree function
      = build_decl (get_pure_location (loop.location), FUNCTION_DECL, name,
                    build_function_type_list (integer_type_node, ptr_type_node,
                                              ptr_type_node, NULL_TREE));
  SET_DECL_ASSEMBLER_NAME (function, name);
  TREE_STATIC (function) = TREE_USED (function) = true;
  TREE_ADDRESSABLE (function) = TREE_NOTHROW (function) = true;
  DECL_ARTIFICIAL (function) = DECL_UNINLINABLE (function) = true;
  DECL_NO_INSTRUMENT_FUNCTION_ENTRY_EXIT (function) = true;
  declare_signature (function);
  inherit_attributes (function, cfun->decl);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (function)
      = stage_options (favour_vectors);
  mark_as_stage (function);
  return function;
}

}

basic_block
begin_stage_function (const candidate &loop, bool favour_vectors)
{
  const function *parent = cfun;
  tree stage = declare_stage (loop, favour_vectors);
  push_cfun (nullptr);
  basic_block first = init_lowered_empty_function (
      stage, true,
      loop.body.loop->header->count.guessed_local ().apply_scale (
          1, assumed_block_size));
  remove_edge (single_succ_edge (first));
  cfun->curr_properties = parent->curr_properties;
  cfun->after_inlining = true;
  cfun->function_start_locus = cfun->function_end_locus
      = DECL_SOURCE_LOCATION (stage);
  /* The next number stands for the parent's clique 1, which is wiped.  */
  cfun->last_clique = parent->last_clique ? parent->last_clique + 1 : 0;
  profile_status_for_fn (cfun)
      = first->count.initialized_p () ? PROFILE_GUESSED : PROFILE_ABSENT;
  return first;
}

void
discover_loops ()
{
  loops_state_set (LOOPS_NEED_FIXUP);
  calculate_dominance_info (CDI_DOMINATORS);
  fix_loop_structure (nullptr);
}

tree
end_stage_function ()
{
  tree stage = cfun->decl;
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  cleanup_tree_cfg ();
  update_max_bb_count ();
  free_dominance_info (CDI_DOMINATORS);
  cgraph_node::add_new_function (stage, true);
  cgraph_edge::rebuild_edges ();
  pop_cfun ();
  cgraph_node *parent = cgraph_node::get (cfun->decl);
  if (parent->get_comdat_group ())
    cgraph_node::get (stage)->add_to_same_comdat_group (parent);
  return stage;
}

}
