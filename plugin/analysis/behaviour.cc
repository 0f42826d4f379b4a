/* Examining a statement.  Whatever is not known to be safe is an obstacle.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/behaviour.h"
#include "plugin/analysis/libc.h"
#include "plugin/analysis/library.h"
#include "plugin/analysis/summary.h"
#include "plugin/support/words.h"

namespace dswp
{

namespace
{

constexpr char uses_errno[] = "uses 'errno'";

/* Stop a walk at an operand that only makes sense where it is.  */
tree
find_immovable (tree *operand, int *walk_subtrees, void *)
{
  tree node = *operand;
  *walk_subtrees = EXPR_P (node);
  if (TREE_CODE (node) == WITH_SIZE_EXPR || TREE_CODE (node) == TARGET_MEM_REF
      || (VAR_P (node) && DECL_HARD_REGISTER (node))
      || (TREE_CODE (node) == SSA_NAME
          && SSA_NAME_OCCURS_IN_ABNORMAL_PHI (node)))
    return node;
  return TREE_TYPE (node)
                 && !ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (node)))
             ? node
             : NULL_TREE;
}

/* Whether REFERENCE stays within a variable, whatever its operands are.  */
bool
is_always_mapped (tree reference)
{
  return DECL_P (get_base_address (reference))
         && is_always_at_same_offset (reference)
         && !tree_could_trap_p (reference);
}

bool
is_constant_object (tree base)
{
  return VAR_P (base) && TREE_STATIC (base) && TREE_READONLY (base);
}

template <bool is_write>
bool
note_touch (gimple *, tree base, tree reference, void *data)
{
  behaviour *result = static_cast<behaviour *> (data);
  const touch found = direct_touch (reference, is_write);
  if (!is_always_mapped (found.reference))
    result->flags |= NODE_MAY_TRAP;
  if (is_write || !is_constant_object (base))
    result->touches.push_back (found);
  return false;
}

/* A const function with arguments is taken to depend on those alone.  One with
   none, like pthread_self, and a pure one may depend on their thread.  */
bool
examine_by_attributes (gcall *call, behaviour *result)
{
  const int flags = gimple_call_flags (call);
  if (!(flags & (ECF_CONST | ECF_PURE)) || (flags & ECF_LOOPING_CONST_OR_PURE)
      || stmt_could_throw_p (cfun, call) || reads_thread_state (call))
    return false;
  result->flags |= NODE_MAY_TRAP | NODE_MAY_HANG;
  if (!(flags & ECF_CONST) || !gimple_call_num_args (call))
    result->flags |= NODE_ON_CALLER;
  if (!(flags & ECF_CONST))
    result->touches.push_back (touch{});
  result->needs.deep_stack = result->needs.unknown_time = true;
  result->cycles = unseen_call_cycles;
  return true;
}

void
examine_call (gcall *call, behaviour *result)
{
  if (manages_stack (call))
    {
      result->needs.deep_stack = true;
      result->flags |= NODE_MAY_TRAP;
      return;
    }
  if (examine_library_call (call, result) || examine_by_summary (call, result))
    return;
  tree callee = gimple_call_fndecl (call);
  if (gimple_call_internal_p (call))
    result->obstacle
        = format ("uses the compiler's %s",
                  internal_fn_name (gimple_call_internal_fn (call)));
  else if (examine_by_attributes (call, result))
    return;
  else if (is_errno_location (call))
    result->obstacle = uses_errno;
  else if (!callee)
    result->obstacle = "calls a function through a pointer";
  else
    result->obstacle = "calls " + quote (callee, "a function")
                       + (DECL_EXTERNAL (callee) && !fndecl_built_in_p (callee)
                                  && !DECL_IN_SYSTEM_HEADER (callee)
                              ? ", which is in another file (-flto may help)"
                              : ", whose effects are unknown");
}

void
store_result_last (behaviour *call)
{
  unsigned last = 0;
  for (const touch &made : call->touches)
    last = MAX (last, made.phase);
  for (touch &made : call->touches)
    if (made.is_direct && made.is_write)
      made.phase = last + 1;
}

bool
may_divide_by_zero (gimple *statement)
{
  return is_gimple_assign (statement)
         && !FLOAT_TYPE_P (TREE_TYPE (gimple_assign_rhs1 (statement)))
         && get_gimple_rhs_class (gimple_assign_rhs_code (statement))
                == GIMPLE_BINARY_RHS
         && gimple_could_trap_p (statement);
}

/* The unlocked functions of stdio are inlined.  */
bool
is_inside_stream (const touch &made)
{
  return made.is_direct
         && is_file_type (TREE_TYPE (get_base_address (made.reference)));
}

const char *
obstacle_in_form (gimple *statement)
{
  if (is_a<gasm *> (statement))
    return "uses asm";
  if (gimple_has_volatile_ops (statement))
    return "accesses volatile memory";
  if (is_a<gresx *> (statement) || is_a<geh_dispatch *> (statement)
      || (!is_gimple_call (statement) && stmt_could_throw_p (cfun, statement)))
    return "may throw";
  if (is_a<ggoto *> (statement) || is_a<gtransaction *> (statement))
    return "makes a computed jump";
  for (unsigned index = 0; index < gimple_num_ops (statement); index++)
    if (walk_tree (gimple_op_ptr (statement, index), find_immovable, nullptr,
                   nullptr))
      return "uses an object that is tied to its function";
  return "";
}

}

void
demands::operator|= (const demands &other)
{
  *this
      = { deep_stack || other.deep_stack, allocator || other.allocator,
          formatting || other.formatting, unknown_time || other.unknown_time };
}

bool
examine (gimple *statement, behaviour *result)
{
  result->obstacle = obstacle_in_form (statement);
  if (!result->obstacle.empty ())
    return false;
  /* A switch may have lost its default, as unreachable.  */
  if (is_a<gswitch *> (statement) || may_divide_by_zero (statement))
    result->flags |= NODE_MAY_TRAP;
  if (uses_decimal_state (statement))
    result->flags |= NODE_ON_CALLER | NODE_EFFECT;
  walk_stmt_load_store_ops (statement, result, note_touch<false>,
                            note_touch<true>);
  if (gcall *call = dyn_cast<gcall *> (statement))
    {
      examine_call (call, result);
      store_result_last (result);
    }
  for (const touch &made : result->touches)
    if (is_inside_stream (made))
      result->obstacle = "looks inside a FILE";
    else if (is_errno_location (
                 definition_of<gcall> (origin_of (made.pointer).root)))
      result->obstacle = uses_errno;
  return result->obstacle.empty ();
}

}
