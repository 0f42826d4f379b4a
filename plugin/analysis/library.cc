/* Library functions.  GCC's own descriptions say what memory they touch, but
   not whether they belong to a thread, so only listed kinds are trusted.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/library.h"
#include "plugin/analysis/libc.h"

namespace dswp
{

namespace
{

bool
is_named (const gcall *call, const char *name)
{
  return !strcmp (linker_name (call ? gimple_call_fndecl (call) : NULL_TREE),
                  name);
}

bool
is_tree_step (const gcall *call)
{
  const char *name = linker_name (gimple_call_fndecl (call));
  return (startswith (name, "_ZSt18_Rb_tree_increment")
          || startswith (name, "_ZSt18_Rb_tree_decrement"))
         && (gimple_call_flags (call) & ECF_PURE);
}

bool
is_arithmetic (internal_fn function)
{
  switch (function)
    {
    case IFN_ADD_OVERFLOW:
    case IFN_SUB_OVERFLOW:
    case IFN_MUL_OVERFLOW:
    case IFN_DEFERRED_INIT:
    case IFN_VEC_CONVERT:
      return true;
    default:
      return direct_internal_fn_p (function)
             && (internal_fn_flags (function) & ECF_CONST);
    }
}

/* GCC takes these and the complex functions to leave errno alone, but an
   infinity sets it.  */
bool
is_trigonometric (built_in_function function)
{
  /* By name, since each GCC knows them for more floating types.  */
  const char *name = built_in_names[function] + strlen ("BUILT_IN_");
  for (const char *stem : { "CEXPI", "COS", "SIN", "TAN" })
    if (startswith (name, stem) && name[strlen (stem)] != 'H')
      return true;
  return false;
}

/* Whether CALL computes on floating-point numbers and touches only errno.  */
bool
is_mathematical (gcall *call)
{
  bool has_float = false;
  for (unsigned index = 0; index < gimple_call_num_args (call); index++)
    {
      tree type = TREE_TYPE (gimple_call_arg (call, index));
      if (POINTER_TYPE_P (type))
        return false;
      has_float |= FLOAT_TYPE_P (type);
    }
  attr_fnspec description = gimple_call_fnspec (call);
  return has_float
         && ((gimple_call_flags (call) & (ECF_CONST | ECF_PURE))
             || (description.known_p ()
                 && !description.global_memory_written_p ()));
}

bool
examine_built_in (gcall *call, behaviour *result)
{
  const built_in_function function
      = DECL_FUNCTION_CODE (gimple_call_fndecl (call));
  if (!is_mathematical (call))
    {
      result->flags |= function == BUILT_IN_UNREACHABLE ? NODE_MAY_TRAP : 0;
      return function == BUILT_IN_PREFETCH || function == BUILT_IN_UNREACHABLE;
    }
  attr_fnspec description = gimple_call_fnspec (call);
  if (flag_errno_math
      && (is_trigonometric (function)
          || TREE_CODE (TREE_TYPE (gimple_call_arg (call, 0))) == COMPLEX_TYPE
          || (description.known_p () && description.errno_maybe_written_p ())))
    result->flags |= NODE_SETS_ERRNO;
  return true;
}

/* The iterators of std::map and std::set read nothing but the tree's nodes. */
bool
examine_tree_step (gcall *call, behaviour *result)
{
  if (!is_tree_step (call))
    return false;
  touch nodes = {};
  nodes.is_indexed = true;
  result->touches.push_back (nodes);
  result->flags |= NODE_MAY_TRAP | NODE_MAY_HANG;
  result->cycles = tree_step_cycles;
  return true;
}

}

bool
examine_library_call (gcall *call, behaviour *result)
{
  if (gimple_call_internal_p (call))
    return is_arithmetic (gimple_call_internal_fn (call));
  if (examine_libc_call (call, result) || examine_tree_step (call, result)
      || (gimple_call_builtin_p (call, BUILT_IN_NORMAL)
          && examine_built_in (call, result)))
    return true;
  return gimple_call_builtin_p (call) && gimple_call_num_args (call)
         && (gimple_call_flags (call) & ECF_CONST)
         && !reads_thread_state (call);
}

bool
is_errno_location (const gcall *call)
{
  return is_named (call, "__errno_location");
}

bool
reads_thread_state (const gcall *call)
{
  return is_errno_location (call) || is_named (call, "fetestexcept")
         || gimple_call_builtin_p (call, BUILT_IN_RETURN_ADDRESS)
         || gimple_call_builtin_p (call, BUILT_IN_FRAME_ADDRESS);
}

bool
uses_decimal_state (const gimple *statement)
{
  if (gimple_assign_single_p (statement) || is_gimple_debug (statement))
    return false;
  for (unsigned index = 0; index < gimple_num_ops (statement); index++)
    if (tree operand = gimple_op (statement, index);
        operand && TREE_TYPE (operand)
        && DECIMAL_FLOAT_TYPE_P (VECTOR_TYPE_P (TREE_TYPE (operand))
                                     ? TREE_TYPE (TREE_TYPE (operand))
                                     : TREE_TYPE (operand)))
      return true;
  return false;
}

bool
manages_stack (const gimple *statement)
{
  return gimple_alloca_call_p (statement)
         || gimple_call_builtin_p (statement, BUILT_IN_STACK_SAVE)
         || gimple_call_builtin_p (statement, BUILT_IN_STACK_RESTORE);
}

}
