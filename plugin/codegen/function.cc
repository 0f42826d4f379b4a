/* New functions.  They inherit nothing, so options, profile and linkage are
   all copied from the parent here.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/codegen/function.h"
#include "plugin/codegen/gating.h"
#include "plugin/support/pass.h"

namespace dswp
{

namespace
{

/* The iterations that the profile of a stage gives to one block.  */
constexpr int assumed_block_size = 64;

/* The present options, but with loops at the start of a cache line, unless the
   user has chosen.  */
gcc_options
aligning_options ()
{
  gcc_options chosen = global_options;
  if (flag_align_loops && !OPTION_SET_P (str_align_loops))
    chosen.x_str_align_loops = "64";
  return chosen;
}

/* At -O2 GCC vectorizes only loops of a fixed length, which a block never has.
   And with -fipa-cp it would analyse the new function's calls, on an obstack
   that it has released by then.  */
tree
stage_options (bool favour_vectors, bool stays_scalar)
{
  gcc_options chosen = aligning_options ();
  chosen.x_flag_ipa_cp = false;
  /* Neighbours in the context are none in the original.  */
  chosen.x_flag_tree_slp_vectorize &= !stays_scalar;
  if (favour_vectors)
    {
      chosen.x_flag_vect_cost_model = VECT_COST_MODEL_DYNAMIC;
      chosen.x_param_vect_epilogues_nomask = false;
    }
  return build_optimization_node (&chosen, &global_options_set);
}

tree
make_local (tree_code code, tree type, tree function)
{
  tree local
      = build_decl (DECL_SOURCE_LOCATION (function), code, NULL_TREE, type);
  DECL_ARTIFICIAL (local) = DECL_IGNORED_P (local) = true;
  DECL_CONTEXT (local) = function;
  return local;
}

void
declare_signature (tree function)
{
  tree type = TREE_TYPE (function), parameter_type;
  DECL_RESULT (function)
      = make_local (RESULT_DECL, TREE_TYPE (type), function);
  tree *last = &DECL_ARGUMENTS (function);
  function_args_iterator parameters;
  FOREACH_FUNCTION_ARGS (type, parameter_type, parameters)
    if (!VOID_TYPE_P (parameter_type))
      {
        *last = make_local (PARM_DECL, parameter_type, function);
        DECL_ARG_TYPE (*last) = parameter_type;
        last = &DECL_CHAIN (*last);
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

/* A static function of TYPE, named after the current one and SUFFIX.  */
tree
declare_function (const char *suffix, tree type, location_t location)
{
  tree name = clone_function_name_numbered (cfun->decl, suffix);
  tree function
      = build_decl (get_pure_location (location), FUNCTION_DECL, name, type);
  SET_DECL_ASSEMBLER_NAME (function, name);
  TREE_STATIC (function) = TREE_USED (function) = true;

  DECL_ARTIFICIAL (function) = DECL_UNINLINABLE (function) = true;
  DECL_NO_INSTRUMENT_FUNCTION_ENTRY_EXIT (function) = true;
  declare_signature (function);
  inherit_attributes (function, cfun->decl);
  return function;
}

/* Make FUNCTION the current one, and return its first block.  */
basic_block
begin_function (tree function, bool in_ssa, profile_count count)
{
  const unsigned properties = cfun->curr_properties;
  push_cfun (nullptr);
  basic_block first = init_lowered_empty_function (function, in_ssa, count);
  remove_edge (single_succ_edge (first));
  cfun->curr_properties = properties;
  cfun->function_start_locus = cfun->function_end_locus
      = DECL_SOURCE_LOCATION (function);
  return first;
}

tree
end_function ()
{
  tree function = cfun->decl;
  free_dominance_info (CDI_DOMINATORS);
  cgraph_node::add_new_function (function, true);
  cgraph_edge::rebuild_edges ();
  pop_cfun ();
  return function;
}

}

basic_block
begin_stage_function (const class loop *loop, location_t place,
                      bool favour_vectors, bool stays_scalar)
{
  const function *parent = cfun;
  tree stage = declare_function (
      "dswp",
      build_function_type_list (integer_type_node, ptr_type_node,
                                ptr_type_node, NULL_TREE),
      place);
  TREE_ADDRESSABLE (stage) = TREE_NOTHROW (stage) = true;
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (stage)
      = stage_options (favour_vectors, stays_scalar);
  mark_as_stage (stage);
  basic_block first
      = begin_function (stage, true,
                        loop->header->count.guessed_local ().apply_scale (
                            1, assumed_block_size));
  cfun->after_inlining = true;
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
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  cleanup_tree_cfg ();
  update_max_bb_count ();
  tree stage = end_function ();
  cgraph_node *parent = cgraph_node::get (cfun->decl);
  if (parent->get_comdat_group ())
    cgraph_node::get (stage)->add_to_same_comdat_group (parent);
  return stage;
}

basic_block
begin_twin_function ()
{
  auto_vec<tree> types;
  for (tree parameter : parameters_of (cfun->decl))
    types.safe_push (TREE_TYPE (parameter));
  tree twin = declare_function (
      "dswp_twin",
      build_function_type_array (TREE_TYPE (DECL_RESULT (cfun->decl)),
                                 types.length (), types.address ()),
      DECL_SOURCE_LOCATION (cfun->decl));
  TREE_NOTHROW (twin) = TREE_NOTHROW (cfun->decl);
  /* A copy would refer to early debug information, which it comes too late
     for.  */
  for (const char *name : { "noinline", "noclone", "no_icf" })
    DECL_ATTRIBUTES (twin)
        = tree_cons (get_identifier (name), NULL_TREE, DECL_ATTRIBUTES (twin));
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (twin)
      = DECL_FUNCTION_SPECIFIC_OPTIMIZATION (cfun->decl);
  return begin_function (twin, false, profile_count::uninitialized ());
}

tree
end_twin_function ()
{
  delete_unreachable_blocks ();
  discover_loops ();
  tree twin = end_function ();
  cgraph_node::get (twin)->force_output = false;
  return twin;
}

void
align_small_loops ()
{
  gcc_options chosen = aligning_options ();
  use_options (build_optimization_node (&chosen, &global_options_set));
}

void
use_options (tree chosen)
{
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (cfun->decl) = chosen;
  set_cfun (cfun, true);
}

tree
declare_external (const char *name, tree type)
{
  static std::map<std::string, tree> declared;
  tree &function = declared[name];
  if (!function)
    function = keep_alive (build_fn_decl (name, type));
  DECL_VISIBILITY (function) = VISIBILITY_DEFAULT;
  DECL_VISIBILITY_SPECIFIED (function) = true;
  return function;
}

tree
prefetch_function ()
{
  if (!builtin_decl_explicit_p (BUILT_IN_PREFETCH))
    {
      tree function = add_builtin_function (
          "__builtin_prefetch",
          build_function_type_list (void_type_node, const_ptr_type_node,
                                    NULL_TREE),
          BUILT_IN_PREFETCH, BUILT_IN_NORMAL, nullptr, NULL_TREE);
      DECL_IS_NOVOPS (function) = TREE_NOTHROW (function) = true;
      set_builtin_decl (BUILT_IN_PREFETCH, function, false);
    }
  return builtin_decl_explicit (BUILT_IN_PREFETCH);
}

tree
publish (tree variable)
{
  varpool_node::finalize_decl (variable);
  return variable;
}

tree
make_static (const char *purpose, tree type)
{
  tree name = clone_function_name_numbered (cfun->decl, purpose);
  tree variable = build_decl (UNKNOWN_LOCATION, VAR_DECL, name, type);
  SET_DECL_ASSEMBLER_NAME (variable, name);
  TREE_STATIC (variable) = TREE_ADDRESSABLE (variable) = true;
  DECL_ARTIFICIAL (variable) = DECL_IGNORED_P (variable) = true;
  return variable;
}

}
