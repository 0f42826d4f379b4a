/* The table of libc.  Workers take on the caller's locale, so functions that
   depend on it may run anywhere; but a stream's lock may be the caller's.
   A function is known by its symbol and its type, since C++ overloads names
   and glibc's headers redirect them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/libc.h"
#include "plugin/analysis/body.h"

namespace dswp
{

namespace
{

enum trait
{
  SETS_ERRNO = 1 << 0,
  READS_STDIN = 1 << 1,
  WRITES_STDOUT = 1 << 2,
  DRAWS = 1 << 3,
  ALLOCATES = 1 << 4,
  FREES = 1 << 5,
  RESIZES = 1 << 6,
  /* It takes hundreds of cycles rather than tens.  */
  IS_SLOW = 1 << 7
};

/* What a function does with each argument:

     r, w   reads or writes through it, within the size if one is given
     W      writes exactly that size through it
     t      writes one object of the type that it points to, unless it is null
     n      gives that size
     i, o   takes input from this stream, or puts output on it
     O      likewise, but on every stream if it is null
     p, s   takes a format as printf or scanf does, for the arguments after it
     .      nothing, and it is a number.  */
struct libc_function
{
  /* Separated by spaces.  */
  const char *names;
  /* The kind of its result: POINTER_TYPE, INTEGER_TYPE and so on.  */
  tree_code result;
  const char *arguments;
  unsigned traits;
};

const libc_function functions[] = {
  { "memcpy memmove mempcpy strncpy stpncpy", POINTER_TYPE, "Wrn", 0 },
  { "__memcpy_chk __memmove_chk __mempcpy_chk __strncpy_chk __stpncpy_chk",
    POINTER_TYPE, "Wrn.", 0 },
  { "memset", POINTER_TYPE, "W.n", 0 },
  { "__memset_chk", POINTER_TYPE, "W.n.", 0 },
  { "strcpy stpcpy", POINTER_TYPE, "wr", 0 },
  { "__strcpy_chk __stpcpy_chk", POINTER_TYPE, "wr.", 0 },
  { "memcmp __builtin_memcmp_eq __memcmpeq bcmp strncmp strncasecmp",
    INTEGER_TYPE, "rrn", 0 },
  { "memchr memrchr", POINTER_TYPE, "r.n", 0 },
  { "strnlen", INTEGER_TYPE, "rn", 0 },
  { "strlen", INTEGER_TYPE, "r", 0 },
  { "strchr strrchr", POINTER_TYPE, "r.", 0 },
  { "strcmp strcasecmp strcspn strspn", INTEGER_TYPE, "rr", 0 },
  { "strpbrk strstr", POINTER_TYPE, "rr", 0 },
  { "tolower toupper isalnum isalpha isdigit islower ispunct isspace isupper",
    INTEGER_TYPE, ".", 0 },
  { "__ctype_b_loc __ctype_tolower_loc __ctype_toupper_loc", POINTER_TYPE, "",
    0 },
  { "frexp frexpf frexpl modf modff modfl", REAL_TYPE, ".t", 0 },
  { "sincos sincosf sincosl", VOID_TYPE, ".tt", SETS_ERRNO },
  { "atoi atol atoll", INTEGER_TYPE, "r", SETS_ERRNO },
  { "atof", REAL_TYPE, "r", SETS_ERRNO },
  { "strtol strtoll strtoul strtoull", INTEGER_TYPE, "rt.", SETS_ERRNO },
  { "strtod strtof strtold", REAL_TYPE, "rt", SETS_ERRNO },
  { "sscanf", INTEGER_TYPE, "rs", SETS_ERRNO | IS_SLOW },
  { "sprintf", INTEGER_TYPE, "wp", SETS_ERRNO | IS_SLOW },
  { "snprintf", INTEGER_TYPE, "wnp", SETS_ERRNO | IS_SLOW },
  { "__sprintf_chk", INTEGER_TYPE, "w..p", SETS_ERRNO | IS_SLOW },
  { "__snprintf_chk", INTEGER_TYPE, "wn..p", SETS_ERRNO | IS_SLOW },
  { "rand random lrand48 mrand48", INTEGER_TYPE, "", DRAWS },
  { "drand48", REAL_TYPE, "", DRAWS },
  { "rand_r nrand48 jrand48", INTEGER_TYPE, "w", 0 },
  { "erand48", REAL_TYPE, "w", 0 },
  { "malloc", POINTER_TYPE, ".", ALLOCATES | SETS_ERRNO },
  { "calloc aligned_alloc", POINTER_TYPE, "..", ALLOCATES | SETS_ERRNO },
  { "strdup", POINTER_TYPE, "r", ALLOCATES | SETS_ERRNO },
  { "free", VOID_TYPE, "w", FREES },
  { "realloc", POINTER_TYPE, "w.", RESIZES | SETS_ERRNO },
  { "printf", INTEGER_TYPE, "p", WRITES_STDOUT | IS_SLOW },
  { "__printf_chk", INTEGER_TYPE, ".p", WRITES_STDOUT | IS_SLOW },
  { "puts", INTEGER_TYPE, "r", WRITES_STDOUT },
  { "putchar", INTEGER_TYPE, ".", WRITES_STDOUT },
  { "fprintf", INTEGER_TYPE, "op", IS_SLOW },
  { "__fprintf_chk", INTEGER_TYPE, "o.p", IS_SLOW },
  { "fputs", INTEGER_TYPE, "ro", 0 },
  { "fputc putc", INTEGER_TYPE, ".o", 0 },
  { "fwrite", INTEGER_TYPE, "r..o", 0 },
  { "fflush", INTEGER_TYPE, "O", IS_SLOW },
  { "scanf", INTEGER_TYPE, "s", READS_STDIN | IS_SLOW },
  { "getchar", INTEGER_TYPE, "", READS_STDIN },
  { "fscanf", INTEGER_TYPE, "is", IS_SLOW },
  { "fgetc getc feof ferror", INTEGER_TYPE, "i", 0 },
  { "fgets", POINTER_TYPE, "wni", 0 },
  { "__fgets_chk", POINTER_TYPE, "w.ni", 0 },
  { "fread", INTEGER_TYPE, "w..i", 0 },
  { "__fread_chk", INTEGER_TYPE, "w...i", 0 },
};

/* Whether CALL passes and gets what FUNCTION takes and returns.  */
bool
has_type_of (const gcall *call, const libc_function &function)
{
  const unsigned count = strlen (function.arguments);
  const unsigned passed = gimple_call_num_args (call);
  if (!prototype_p (gimple_call_fntype (call))
      || TREE_CODE (TREE_TYPE (gimple_call_fntype (call))) != function.result
      || (strpbrk (function.arguments, "ps") ? passed < count
                                             : passed != count))
    return false;
  for (unsigned index = 0; index < count; index++)
    {
      tree type = TREE_TYPE (gimple_call_arg (call, index));
      if (strchr (".n", function.arguments[index])
              ? !INTEGRAL_TYPE_P (type) && !SCALAR_FLOAT_TYPE_P (type)
              : !POINTER_TYPE_P (type))
        return false;
    }
  return true;
}

const libc_function *
find_function (const gcall *call)
{
  static hash_map<nofree_string_hash, const libc_function *> by_name;
  if (by_name.is_empty ())
    for (const libc_function &function : functions)
      for (char *rest = xstrdup (function.names); rest;)
        by_name.put (strsep (&rest, " "), &function);

  tree callee = call ? gimple_call_fndecl (call) : NULL_TREE;
  if (!callee || !DECL_EXTERNAL (callee)
      || !(fndecl_built_in_p (callee, BUILT_IN_NORMAL)
           || DECL_IN_SYSTEM_HEADER (callee)))
    return nullptr;
  const char *name = linker_name (callee);
  for (const char *standard : { "__isoc99_", "__isoc23_" })
    if (startswith (name, standard))
      name += strlen (standard);
  const libc_function **found = by_name.get (name);
  return found && has_type_of (call, **found) ? *found : nullptr;
}

/* The end of the conversion of scanf at AT, or null if it is not plain.  In
   GNU C89, "%as" allocates.  */
const char *
skip_scan (const char *at)
{
  if (*at == '[')
    {
      at += 1 + (at[1] == '^');
      return *at ? strchr (at + 1, ']') : nullptr;
    }
  const bool may_allocate = *at == 'a' && at[1] && strchr ("sS[", at[1]);
  return *at && strchr (DSWP_CONVERSIONS, *at) && !may_allocate ? at : nullptr;
}

/* Whether FORMAT, for scanf if SCANS, is known and has only the standard
   conversions that neither store a count, show an address, read errno nor
   allocate.  */
bool
is_plain_format (tree format, bool scans)
{
  const char *text = c_getstr (format);
  for (const char *at = text; at && (at = strchr (at, '%')); at++)
    {
      at += 1 + strspn (at + 1, "-+ #'I0123456789.*$");
      if (*at == 'w')
        {
          at += 1 + (at[1] == 'f');
          at += strspn (at, "0123456789");
        }
      else
        at += strspn (at, "hlLqjzZt");
      if (scans ? !(at = skip_scan (at))
                : !*at || !strchr (DSWP_CONVERSIONS, *at))
        return false;
    }
  return text;
}

void
add_touch (behaviour *result, tree pointer, bool is_write, tree size,
           bool is_exact = false)
{
  if (!POINTER_TYPE_P (TREE_TYPE (pointer)) || integer_zerop (pointer)
      || (!is_write && c_getstr (pointer)))
    return;
  touch made = {};
  made.is_write = is_write;
  made.pointer = pointer;
  if ((made.has_extent = size))
    made.extent = footprint_at (pointer, size);
  made.extent.is_loose = !is_exact;
  result->touches.push_back (made);
  result->flags |= NODE_MAY_TRAP;
}

/* Add a use of the hidden state WHERE, of STREAM if that is not null.  For
   SIZE, see DSWP_CHECK_INPUT.  */
void
add_state (behaviour *result, realm where, tree stream = null_pointer_node,
           int size = 1)
{
  touch made = {};
  made.is_write = made.has_extent = true;
  made.where = where;
  made.extent = footprint_at (stream, size_int (size));
  result->touches.push_back (made);
  if (where != realm::random)
    result->flags |= NODE_ON_CALLER;
  if (where == realm::input || where == realm::output)
    result->flags |= NODE_SETS_ERRNO | NODE_MAY_HANG;
}

bool
add_argument (gcall *call, unsigned index, char use, tree size,
              behaviour *result)
{
  tree argument = gimple_call_arg (call, index);
  if (strchr ("rwW", use))
    add_touch (result, argument, use != 'r', size, use == 'W');
  else if (use == 't')
    add_touch (result, argument, true,
               TYPE_SIZE_UNIT (TREE_TYPE (
                   type_argument_type (gimple_call_fntype (call), index + 1))),
               TREE_CODE (argument) == ADDR_EXPR
                   && !POINTER_TYPE_P (TREE_TYPE (TREE_TYPE (argument))));
  else if (use == 'i' || use == 'o')
    add_state (result, use == 'i' ? realm::input : realm::output, argument);
  else if (use == 'O')
    add_state (result, realm::output, argument, DSWP_ANY_STREAM);
  else if (use == 'p' || use == 's')
    {
      result->needs.formatting = use == 'p';
      while (++index < gimple_call_num_args (call))
        add_touch (result, gimple_call_arg (call, index), use == 's',
                   NULL_TREE);
      return is_plain_format (argument, use == 's');
    }
  return true;
}

/* Whether the function that has CALL, of malloc or free, makes the other call
   for the same object.  Other objects are left to the caller, in order, so
   that the heap is laid out as in the plain build.  */
bool
is_temporary (gcall *call, unsigned traits)
{
  if (traits & FREES)
    return is_new_object (gimple_call_arg (call, 0));
  tree object = gimple_call_lhs (call);
  if (object && TREE_CODE (object) == SSA_NAME)
    for (gimple *user : users_of (object))
      if (gimple_call_builtin_p (user, BUILT_IN_FREE)
          && gimple_bb (user)->loop_father == gimple_bb (call)->loop_father)
        return true;
  return false;
}

void
add_traits (gcall *call, unsigned traits, behaviour *result)
{
  if (traits & SETS_ERRNO)
    result->flags |= NODE_SETS_ERRNO;
  if (traits & READS_STDIN)
    add_state (result, realm::input);
  if (traits & WRITES_STDOUT)
    add_state (result, realm::output);
  if (traits & DRAWS)
    add_state (result, realm::random);
  if ((result->needs.allocator = traits & (ALLOCATES | FREES | RESIZES)))
    result->flags |= NODE_EFFECT;
  if (result->needs.allocator
      && ((traits & RESIZES) || !is_temporary (call, traits)))
    add_state (result, realm::heap);
  result->cycles
      = traits & IS_SLOW ? slow_libc_call_cycles : quick_libc_call_cycles;
}

}

const char *
linker_name (tree declaration)
{
  if (!declaration || !VAR_OR_FUNCTION_DECL_P (declaration)
      || !TREE_PUBLIC (declaration))
    return "";
  return targetm.strip_name_encoding (
      IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (declaration)));
}

bool
is_file_type (tree type)
{
  tree name = TYPE_IDENTIFIER (TYPE_MAIN_VARIANT (type));
  return name && id_equal (name, "_IO_FILE");
}

bool
examine_libc_call (gcall *call, behaviour *result)
{
  const libc_function *function = find_function (call);
  if (!function)
    return false;
  const char *uses = function->arguments, *size_use = strchr (uses, 'n');
  tree size = size_use ? gimple_call_arg (call, size_use - uses) : NULL_TREE;
  for (unsigned index = 0; uses[index]; index++)
    if (!add_argument (call, index, uses[index], size, result))
      result->obstacle
          = "uses a format that is not constant, or has %n, %p, %m or a "
            "conversion that is not standard";
  if (*uses == 'O' && integer_zerop (gimple_call_arg (call, 0)))
    result->obstacle = "flushes every stream";
  add_traits (call, function->traits, result);
  return true;
}

bool
reads_record (const gcall *call)
{
  const libc_function *function = find_function (call);
  return function
         && (strchr (function->arguments, 'i')
             || (function->traits & READS_STDIN))
         && strpbrk (function->arguments, "ws");
}

bool
keeps_no_pointer (gcall *call)
{
  const libc_function *function = find_function (call);
  tree result = gimple_call_lhs (call);
  return function && !(function->traits & (FREES | RESIZES))
         && (!startswith (function->arguments, "rt")
             || integer_zerop (gimple_call_arg (call, 1)))
         && !(result && POINTER_TYPE_P (TREE_TYPE (result)));
}

bool
is_new_object (tree root)
{
  const libc_function *function = find_function (definition_of<gcall> (root));
  return function && (function->traits & ALLOCATES);
}

}
