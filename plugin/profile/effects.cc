/* Finding what to watch.  Known functions of libc count as their accesses, and
   its hidden state as words at addresses that no program can use.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/profile/effects.h"
#include "plugin/analysis/cost.h"
#include "plugin/analysis/library.h"
#include "runtime/profile/hooks.h"

namespace dswp
{

namespace
{

constexpr unsigned state_bytes = 8;

bool
is_in_memory (tree base)
{
  if (!ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (base))))
    return false;
  return TREE_CODE (base) == MEM_REF || is_in_frame (base)
         || (VAR_P (base) && is_global_var (base) && !TREE_READONLY (base)
             && !DECL_HARD_REGISTER (base));
}

template <bool is_write>
bool
add_operand (gimple *statement, tree base, tree reference, void *data)
{
  const touch made = direct_touch (reference, is_write);
  footprint place;
  if (is_in_memory (base) && locate (made.reference, &place))
    static_cast<effects *> (data)->accesses.safe_push (
        { is_write, is_write && is_gimple_call (statement),
          fold_build_pointer_plus_hwi (place.base, place.offset), place.size,
          made.reference, origin_of (made.pointer).root, realm::memory });
  return false;
}

tree
size_argument (const gcall *call, unsigned index)
{
  return as_word (gimple_call_arg (call, index));
}

tree
product_of_arguments (const gcall *call, unsigned first)
{
  return times (size_argument (call, first), size_argument (call, first + 1));
}

/* The bytes that CALL, of libc, touches for MADE.  */
tree
size_touched (const gcall *call, const touch &made)
{
  const char *name
      = IDENTIFIER_POINTER (DECL_NAME (gimple_call_fndecl (call)));
  tree target = TREE_TYPE (TREE_TYPE (made.pointer));
  if (strstr (name, "fread") || strstr (name, "fwrite"))
    return product_of_arguments (call, 1);
  if (made.has_extent && (!made.extent.is_loose || strstr (name, "mem")))
    return made.extent.size;
  if (is_gimple_reg_type (target) && int_size_in_bytes (target) > 1)
    return TYPE_SIZE_UNIT (target);
  return NULL_TREE;
}

void
add_library_touch (const gcall *call, const touch &made, bool frees,
                   effects *found)
{
  if (made.where == realm::memory)
    {
      tree size = size_touched (call, made);
      found->accesses.safe_push (
          { made.is_write, made.is_write && !size && !frees, made.pointer,
            size ? size : size_int (DSWP_PROFILE_STRING), made.pointer,
            origin_of (made.pointer).root, made.where });
    }
  else if (made.where != realm::heap)
    for (bool is_write : { false, true })
      found->accesses.safe_push (
          { is_write, false, size_int (state_bytes * unsigned (made.where)),
            size_int (state_bytes), NULL_TREE, NULL_TREE, made.where });
}

tree
size_allocated (gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  if (!callee || !gimple_call_lhs (call) || !gimple_call_num_args (call))
    return NULL_TREE;
  if (DECL_IS_REPLACEABLE_OPERATOR_NEW_P (callee)
      || gimple_alloca_call_p (call)
      || gimple_call_builtin_p (call, BUILT_IN_MALLOC))
    return size_argument (call, 0);
  if (gimple_call_builtin_p (call, BUILT_IN_REALLOC)
      || gimple_call_builtin_p (call, BUILT_IN_ALIGNED_ALLOC))
    return size_argument (call, 1);
  return gimple_call_builtin_p (call, BUILT_IN_CALLOC)
             ? product_of_arguments (call, 0)
             : NULL_TREE;
}

/* Whether CALL is of the compiler's own, and only keeps its books.  */
bool
is_bookkeeping (gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  return gimple_call_internal_p (call) || manages_stack (call)
         || gimple_call_builtin_p (call, BUILT_IN_VA_START)
         || gimple_call_builtin_p (call, BUILT_IN_VA_END)
         || (gimple_call_flags (call) & ECF_RETURNS_TWICE)
         || gimple_call_must_tail_p (call)
         || (callee && DECL_IS_REPLACEABLE_OPERATOR (callee));
}

void
add_call (gcall *call, effects *found)
{
  behaviour known;
  found->allocated = size_allocated (call);
  found->is_call
      = !examine_library_call (call, &known) && !is_bookkeeping (call);
  found->cycles += known.cycles;
  for (const touch &made : known.touches)
    add_library_touch (call, made, known.needs.allocator, found);
}

}

effects::effects (gimple *statement)
    : cycles (operation_costs[operation_of (statement)].issue)
{
  if (is_a<gphi *> (statement))
    return;
  walk_stmt_load_store_ops (statement, this, add_operand<false>, nullptr);
  if (gcall *call = dyn_cast<gcall *> (statement))
    add_call (call, this);
  else if (gasm *code = dyn_cast<gasm *> (statement))
    is_call = gimple_asm_clobbers_memory_p (code) && !stmt_ends_bb_p (code);
  walk_stmt_load_store_ops (statement, this, nullptr, add_operand<true>);
}

bool
is_in_frame (tree object)
{
  return (TREE_CODE (object) == PARM_DECL
          || (VAR_P (object) && !is_global_var (object)
              && !DECL_HARD_REGISTER (object)))
         && !is_gimple_reg (object) && DECL_SIZE_UNIT (object)
         && TREE_CODE (DECL_SIZE_UNIT (object)) == INTEGER_CST;
}

}
