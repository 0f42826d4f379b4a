/* Adding the calls of runtime/profile/hooks.h to a function.  GCC is told that
   they touch no memory, so that it goes on to make the same code around them
   and to know as much about the function in its callers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/codegen/function.h"
#include "plugin/codegen/gating.h"
#include "plugin/planning/decision.h"
#include "plugin/profile/pragma-trials.h"
#include "plugin/profile/profile.h"
#include "plugin/profile/strips.h"
#include "plugin/recursion/twin.h"
#include "plugin/remarks/remarks.h"
#include "plugin/support/options.h"
#include "plugin/support/pass.h"
#include "plugin/support/words.h"

namespace dswp
{

namespace
{

/* Static variables whose address only the hooks take.  */
vec<tree> borrowed;
/* Which function was the last to be profiled.  */
unsigned last_profiled;

tree
declare_hook (const char *name, tree type)
{
  tree hook
      = declare_external (format ("DSWP_profile_%s_1", name).c_str (), type);
  DECL_IS_NOVOPS (hook) = true;
  DECL_ATTRIBUTES (hook)
      = build_tree_list (get_identifier ("leaf"), NULL_TREE);
  return hook;
}

tree
make_addressable (tree *operand, int *, void *)
{
  if (TREE_CODE (*operand) != ADDR_EXPR)
    return NULL_TREE;
  tree base = get_base_address (TREE_OPERAND (*operand, 0));
  if (base && DECL_P (base) && !TREE_ADDRESSABLE (base))
    {
      TREE_ADDRESSABLE (base) = true;
      if (is_global_var (base))
        borrowed.safe_push (keep_alive (base));
    }
  return NULL_TREE;
}

/* Later functions must be analysed as in an ordinary build.  */
void
return_addresses (void *, void *)
{
  while (!borrowed.is_empty ())
    TREE_ADDRESSABLE (borrowed.pop ()) = false;
}

class instrumenter
{
public:
  explicit instrumenter (const description &function) : m_function (function)
  {
  }

  /* What is to run on entry.  This comes first.  */
  gimple_seq prologue ();
  void instrument (basic_block block);
  /* Put the hooks of LOOP in front of it, if it is regular.  */
  bool announce (class loop *loop);

private:
  tree operand (tree type, tree expression);
  void add_hook (const char *name, unsigned point, int depth,
                 tree address = size_zero_node, tree size = size_zero_node,
                 tree step = NULL_TREE);
  void add_accesses (gimple *statement, const effects &found, bool are_late);
  void instrument (gimple_stmt_iterator *at);
  gimple_seq take ();

  const description &m_function;
  /* What the function's entry hook returns.  */
  tree m_place = NULL_TREE;
  /* Of the present block: how many loops it is in, and its work that no hook
     has accounted for yet.  */
  int m_depth = 0;
  double m_cycles = 0;
  gimple_seq m_pending = nullptr;
};

gimple_seq
instrumenter::take ()
{
  return std::exchange (m_pending, nullptr);
}

tree
instrumenter::operand (tree type, tree expression)
{
  gimple_seq computation = nullptr;
  expression = fold_convert (type, unshare_expr (expression));
  walk_tree (&expression, make_addressable, nullptr, nullptr);
  tree value
      = force_gimple_operand (expression, &computation, true, NULL_TREE);
  gimple_seq_add_seq_without_update (&m_pending, computation);
  return value;
}

void
instrumenter::add_hook (const char *name, unsigned point, int depth,
                        tree address, tree size, tree step)
{
  tree word = pointer_sized_int_node;
  tree hook = declare_hook (
      name, build_function_type_list (void_type_node, uint64_type_node, word,
                                      word, word, NULL_TREE));
  tree offset = build_int_cst (
      uint64_type_node,
      (HOST_WIDE_INT (point) << DSWP_PROFILE_POINT_SHIFT) + depth);
  tree place
      = operand (uint64_type_node,
                 fold_build2 (PLUS_EXPR, uint64_type_node, m_place, offset));
  address = operand (word, address);
  size = operand (word, size);
  tree ticks
      = step ? operand (word, fold_convert (ssizetype, step))
             : build_int_cst (word, std::exchange (m_cycles, 0)
                                        * int (DSWP_PROFILE_TICKS_PER_CYCLE));
  gimple_seq_add_stmt_without_update (
      &m_pending, gimple_build_call (hook, 4, place, address, size, ticks));
}

gimple_seq
instrumenter::prologue ()
{
  tree word = pointer_sized_int_node;
  tree first = publish (make_static ("dswp_first", word));
  const std::string text = m_function.text ();
  gcall *call = gimple_build_call (
      declare_hook ("enter", build_function_type_list (
                                 uint64_type_node, const_ptr_type_node,
                                 ptr_type_node, word, NULL_TREE)),
      3, build_string_literal (text.size () + 1, text.c_str ()),
      build_fold_addr_expr (first),
      build_int_cst (word, m_function.points.length ()));
  m_place = make_ssa_name (uint64_type_node);
  gimple_call_set_lhs (call, m_place);
  gimple_seq_add_stmt_without_update (&m_pending, call);
  unsigned point = 0;
  for (tree variable : m_function.variables)
    add_hook (TREE_ADDRESSABLE (variable) ? "declare" : "forget", ++point, 0,
              build_fold_addr_expr (variable), DECL_SIZE_UNIT (variable));
  return take ();
}

void
instrumenter::add_accesses (gimple *statement, const effects &found,
                            bool are_late)
{
  unsigned index = 0;
  for (const effect &made : found.accesses)
    {
      if (made.is_late == are_late)
        add_hook (made.is_write ? "write" : "read",
                  m_function.point_of (statement, index), m_depth,
                  made.address, made.size);
      index++;
    }
}

/* Instrument the statement AT, and leave that at the last one that is added.
 */
void
instrumenter::instrument (gimple_stmt_iterator *at)
{
  gimple *statement = gsi_stmt (*at);
  if (is_inert (statement))
    {
      tree dead = gimple_clobber_p (statement) ? gimple_get_lhs (statement)
                                               : NULL_TREE;
      if (dead && m_function.variables.contains (dead))
        add_hook ("forget", 0, m_depth, build_fold_addr_expr (dead),
                  DECL_SIZE_UNIT (dead));
      gsi_insert_seq_before (at, take (), GSI_SAME_STMT);
      return;
    }
  const effects found (statement);
  add_accesses (statement, found, false);
  if (found.is_call)
    add_hook ("call", m_function.point_of (statement), m_depth);
  if (is_a<greturn *> (statement))
    add_hook ("leave", 0, -1);
  gsi_insert_seq_before (at, take (), GSI_SAME_STMT);

  edge onward = stmt_ends_bb_p (statement)
                    ? find_fallthru_edge (gimple_bb (statement)->succs)
                    : nullptr;
  if (stmt_ends_bb_p (statement) && !onward)
    return;
  if (found.is_call)
    add_hook ("leave", 0, m_depth);
  if (found.allocated && TREE_CODE (gimple_get_lhs (statement)) == SSA_NAME)
    add_hook ("forget", 0, m_depth, gimple_get_lhs (statement),
              found.allocated);
  add_accesses (statement, found, true);
  if (onward && m_pending)
    gsi_insert_seq_on_edge (onward, take ());
  gsi_insert_seq_after (at, take (), GSI_CONTINUE_LINKING);
}

void
instrumenter::instrument (basic_block block)
{
  class loop *loop = block->loop_father;
  m_depth = loop_depth (loop);
  m_cycles = 0;
  bool has_hook = false, follows_deeper = false;
  for (gimple *statement : statements_of (block))
    {
      const effects found (statement);
      m_cycles += found.cycles;
      has_hook |= found.is_call || !found.accesses.is_empty ()
                  || is_a<greturn *> (statement);
    }
  for (edge in : block->preds)
    follows_deeper |= (in->flags & EDGE_EH)
                      || loop_exit_edge_p (in->src->loop_father, in);

  /* Nothing may come between a jump and what receives it.  */
  if (bb_has_abnormal_pred (block))
    m_cycles = 0;
  else if (block == loop->header)
    add_hook ("iterate", m_function.point_of (loop), m_depth);
  else if (follows_deeper || (!has_hook && m_cycles >= fewest_profiled_cycles))
    add_hook ("leave", 0, m_depth);
  gimple_stmt_iterator at = gsi_after_labels (block);
  gsi_insert_seq_before (&at, take (), GSI_SAME_STMT);
  for (; !gsi_end_p (at); gsi_next (&at))
    instrument (&at);
}

bool
instrumenter::announce (class loop *loop)
{
  const regular_loop found (loop);
  if (!found.trips)
    return false;
  const int depth = loop_depth (loop);
  for (const strip &each : found.strips)
    add_hook (each.is_write ? "writes" : "reads",
              m_function.point_of (each.statement, each.index), depth,
              each.address, each.size, each.step);
  m_cycles = found.cycles;
  add_hook ("sweep", m_function.point_of (loop), depth, found.trips,
            size_int (found.strips.length ()));
  gsi_insert_seq_on_edge (loop_preheader_edge (loop), take ());
  return true;
}

void
add_hooks (const description &function)
{
  instrumenter hooks (function);
  edge entry = single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  gsi_insert_seq_on_edge (entry, hooks.prologue ());
  auto_bitmap announced;
  for (class loop *loop : loops_list (cfun, LI_ONLY_INNERMOST))
    if (hooks.announce (loop))
      bitmap_set_bit (announced, loop->num);
  for (basic_block block : blocks_of (current_loops->tree_root))
    if (!bitmap_bit_p (announced, block->loop_father->num))
      hooks.instrument (block);
  gsi_commit_edge_inserts ();
  if (!bitmap_empty_p (announced))
    rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
}

/* Whether the current function has no frame, or runs while the program is
   still being linked.  */
bool
is_exempt ()
{
  ipa_ref *alias;
  FOR_EACH_ALIAS (cgraph_node::get (cfun->decl), alias)
    if (alias->referring->ifunc_resolver)
      return true;
  return lookup_attribute ("naked", DECL_ATTRIBUTES (cfun->decl));
}

/* A loop that became a call of memset would be missing from the report.  */
void
keep_loops (void *is_open, void *)
{
  if (!strcmp (current_pass->name, "ldist"))
    *static_cast<bool *> (is_open) = false;
}

unsigned
profile_loopless_function ()
{
  return current_loops->tree_root->inner
                 || last_profiled == DECL_UID (cfun->decl)
             ? 0
             : profile_function ({});
}

}

void
register_profiling (const char *plugin)
{
  if (!options.profile)
    return;
  (new function_pass ("dswp-profile", profile_loopless_function))
      ->insert (plugin, PASS_POS_INSERT_BEFORE, "no_loop");
  register_callback (plugin, PLUGIN_ALL_PASSES_END, return_addresses, nullptr);
  register_callback (plugin, PLUGIN_OVERRIDE_GATE, keep_loops, nullptr);
}

unsigned
profile_function (std::span<const loop_decision> planned)
{
  last_profiled = DECL_UID (cfun->decl);
  calculate_dominance_info (CDI_DOMINATORS);
  description function;
  add_statuses (function, planned);
  for (const loop_decision &decided : planned)
    {
      prepare_remark (decided) ({});
      if (decided.is_chosen () && decided.facts->twin.limit ())
        decided.facts->twin.turn_on (twin_stack_depth);
    }
  if (!is_exempt ())
    add_hooks (function);
  forget_function ();
  mark_as_parent (cfun->decl);
  return 0;
}

}
