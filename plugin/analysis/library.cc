/* Library functions.  GCC's own descriptions say what memory they touch, but
   not whether they belong to a thread, so only listed kinds are trusted.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/library.h"

namespace dswp
{

namespace
{

/* A guess at the cycles of a function that goes through a string.  */
const double string_cycles = 20;

bool
is_named (const gcall *call, const char *name)
{
  tree callee = call ? gimple_call_fndecl (call) : NULL_TREE;
  return callee && DECL_NAME (callee) && id_equal (DECL_NAME (callee), name);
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

bool
is_string_function (built_in_function function)
{
  switch (function)
    {
    case BUILT_IN_BCMP:
    case BUILT_IN_MEMCHR:
    case BUILT_IN_MEMCMP:
    case BUILT_IN_MEMCMP_EQ:
    case BUILT_IN_MEMCPY:
    case BUILT_IN_MEMMOVE:
    case BUILT_IN_MEMPCPY:
    case BUILT_IN_MEMSET:
    case BUILT_IN_STPCPY:
    case BUILT_IN_STRCAT:
    case BUILT_IN_STRCHR:
    case BUILT_IN_STRCMP:
    case BUILT_IN_STRCPY:
    case BUILT_IN_STRCSPN:
    case BUILT_IN_STRLEN:
    case BUILT_IN_STRNCMP:
    case BUILT_IN_STRNCPY:
    case BUILT_IN_STRNLEN:
    case BUILT_IN_STRPBRK:
    case BUILT_IN_STRRCHR:
    case BUILT_IN_STRSPN:
    case BUILT_IN_STRSTR:
      return true;
    default:
      return false;
    }
}

/* Functions of libm that return a second result through a pointer.  */
bool
has_result_pointer (built_in_function function)
{
  switch (function)
    {
      CASE_FLT_FN (BUILT_IN_FREXP)
          : CASE_FLT_FN (BUILT_IN_MODF)
          : CASE_FLT_FN (BUILT_IN_REMQUO)
          : CASE_FLT_FN (BUILT_IN_SINCOS) : return true;
    default:
      return false;
    }
}

/* GCC takes these to leave errno alone, but an infinity sets it.  */
bool
is_trigonometric (built_in_function function)
{
  switch (function)
    {
      CASE_FLT_FN (BUILT_IN_CEXPI)
          : CASE_FLT_FN (BUILT_IN_COS)
          : CASE_FLT_FN (BUILT_IN_SIN)
          : CASE_FLT_FN (BUILT_IN_SINCOS)
          : CASE_FLT_FN (BUILT_IN_TAN) : return true;
    default:
      return false;
    }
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

/* The most bytes that CALL touches through argument INDEX, or null.  */
tree
size_touched (gcall *call, attr_fnspec &description, unsigned index)
{
  unsigned size_index;
  if (description.arg_max_access_size_given_by_arg_p (index, &size_index))
    return gimple_call_arg (call, size_index);
  if (!description.arg_access_size_given_by_type_p (index))
    return NULL_TREE;
  tree parameter = type_argument_type (gimple_call_fntype (call), index + 1);
  return TYPE_SIZE_UNIT (TREE_TYPE (parameter));
}

void
add_pointer_arguments (gcall *call, behaviour *result)
{
  attr_fnspec description = gimple_call_fnspec (call);
  for (unsigned index = 0; index < gimple_call_num_args (call); index++)
    {
      touch made = {};
      made.pointer = gimple_call_arg (call, index);
      if (!POINTER_TYPE_P (TREE_TYPE (made.pointer)))
        continue;
      if (description.known_p () && description.arg_specified_p (index))
        {
          made.size = size_touched (call, description, index);
          made.is_write = description.arg_maybe_written_p (index);
        }
      else
        made.is_write = !(gimple_call_flags (call) & ECF_PURE);
      result->touches.safe_push (made);
      result->flags |= NODE_MAY_TRAP;
    }
}

bool
may_set_errno (gcall *call, built_in_function function)
{
  attr_fnspec description = gimple_call_fnspec (call);
  return flag_errno_math
         && (is_trigonometric (function)
             || (description.known_p ()
                 && description.errno_maybe_written_p ()));
}

bool
examine_built_in (gcall *call, built_in_function function, behaviour *result)
{
  if (is_string_function (function))
    {
      add_pointer_arguments (call, result);
      result->cycles = string_cycles;
      return true;
    }
  if (has_result_pointer (function) || is_mathematical (call))
    {
      add_pointer_arguments (call, result);
      if (may_set_errno (call, function))
        result->flags |= NODE_SETS_ERRNO;
      return true;
    }
  return function == BUILT_IN_PREFETCH || function == BUILT_IN_UNREACHABLE;
}

}

bool
examine_library_call (gcall *call, behaviour *result)
{
  if (gimple_call_internal_p (call))
    return is_arithmetic (gimple_call_internal_fn (call));
  if (gimple_call_builtin_p (call, BUILT_IN_NORMAL)
      && examine_built_in (
          call, DECL_FUNCTION_CODE (gimple_call_fndecl (call)), result))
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
manages_stack (const gimple *statement)
{
  return gimple_alloca_call_p (statement)
         || gimple_call_builtin_p (statement, BUILT_IN_STACK_SAVE)
         || gimple_call_builtin_p (statement, BUILT_IN_STACK_RESTORE);
}

}
