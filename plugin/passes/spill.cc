/* However rare a call is, GCC keeps what outlasts it in callee-saved
   registers, and a function that made no call before would now save those each
   time that it runs.  So the values are stored and reloaded beside the call
   instead.  That is done last, since the phis that it makes would hide what is
   known of them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/body.h"
#include "plugin/codegen/gating.h"
#include "plugin/passes/passes.h"

namespace dswp
{

namespace
{

/* A larger function takes too long for a few saved registers to matter.  */
constexpr int most_blocks = 200;

bool
calls_runtime (const gimple *statement)
{
  tree callee = gimple_call_fndecl (statement);
  return callee && DECL_NAME (callee)
         && id_equal (DECL_NAME (callee), DSWP_RUN_NAME);
}

/* The function's calls of the runtime; or none, if it has others.  */
auto_vec<gimple *>
find_only_calls ()
{
  auto_vec<gimple *> calls;
  for (gimple *statement : statements_of (cfun))
    if (!is_gimple_call (statement) || gimple_call_internal_p (statement))
      continue;
    else if (calls_runtime (statement))
      calls.safe_push (statement);
    else if (maybe_hot_bb_p (cfun, gimple_bb (statement)))
      return {};
  return calls;
}

/* Whether something after CALL, which ends its block, uses the value that NAME
   had before.  */
bool
outlasts (tree name, gimple *call)
{
  basic_block home = gimple_bb (SSA_NAME_DEF_STMT (name));
  auto_vec<basic_block> pending;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    if (gphi *phi = dyn_cast<gphi *> (USE_STMT (use)))
      {
        edge in = gimple_phi_arg_edge (phi, PHI_ARG_INDEX_FROM_USE (use));
        pending.safe_push (in->src);
      }
    else if (!is_gimple_debug (USE_STMT (use)))
      pending.safe_push (gimple_bb (USE_STMT (use)));

  auto_bitmap seen;
  while (!pending.is_empty ())
    {
      basic_block block = pending.pop ();
      if (block == single_succ (gimple_bb (call)))
        return true;
      if (block != home && bitmap_set_bit (seen, block->index))
        for (edge in : block->preds)
          pending.safe_push (in->src);
    }
  return false;
}

/* Floating-point registers are not saved by callees.  */
bool
can_spill (tree name)
{
  if (SSA_NAME_VAR (name) && TREE_CODE (SSA_NAME_VAR (name)) == RESULT_DECL)
    return false;
  return !virtual_operand_p (name) && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name)
         && !ssa_undefined_value_p (name, false)
         && (POINTER_TYPE_P (TREE_TYPE (name))
             || INTEGRAL_TYPE_P (TREE_TYPE (name)));
}

void
spill (tree name, gimple *call)
{
  tree slot = create_tmp_var (
      build_qualified_type (TREE_TYPE (name), TYPE_QUAL_VOLATILE),
      "dswp_spill");
  TREE_THIS_VOLATILE (slot) = TREE_SIDE_EFFECTS (slot) = true;
  gimple_stmt_iterator at = gsi_for_stmt (call);
  gsi_insert_before (&at, gimple_build_assign (slot, name), GSI_SAME_STMT);
  gimple *reload = gimple_build_assign (NULL_TREE, slot);
  gimple_assign_set_lhs (reload, create_new_def_for (name, reload, nullptr));
  gsi_insert_after (&at, reload, GSI_SAME_STMT);
}

}

unsigned
spill_around_runtime ()
{
  if (!is_parent (cfun->decl) || n_basic_blocks_for_fn (cfun) > most_blocks)
    return 0;
  for (gimple *call : find_only_calls ())
    {
      /* What follows the call gets a block in which nothing is defined.  */
      split_edge (split_block (gimple_bb (call), call));
      auto_vec<tree> lasting;
      unsigned index;
      tree name;
      FOR_EACH_SSA_NAME (index, name, cfun)
        if (can_spill (name) && name != gimple_call_lhs (call)
            && outlasts (name, call))
          lasting.safe_push (name);
      for (tree each : lasting)
        spill (each, call);
      mark_virtual_operands_for_renaming (cfun);
      /* A parameter has no definition for a narrower update to start at.  */
      update_ssa (TODO_update_ssa_full_phi);
    }
  return 0;
}

}
