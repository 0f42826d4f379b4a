/* The table of libc.  Workers take on the caller's locale, so functions that
   depend on it may run anywhere; but a stream's lock may be the caller's.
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
     p, s   takes a format as printf or scanf does, for the arguments after it
     .      nothing.  */
struct libc_function
{
  /* Separated by spaces.  */
  const char *names;
  const char *arguments;
  unsigned traits;
};

const libc_function functions[] = {
  { "memcpy memmove mempcpy __memcpy_chk __memmove_chk", "Wrn", 0 },
  { "memset __memset_chk", "W.n", 0 },
  { "strncpy", "Wrn", 0 },
  { "strcpy stpcpy", "wr", 0 },
  { "memcmp memcmp_eq bcmp strncmp strncasecmp", "rrn", 0 },
  { "memchr memrchr", "r.n", 0 },
  { "strnlen", "rn", 0 },
  { "strlen strchr strrchr", "r", 0 },
  { "strcmp strcasecmp strcspn strspn strpbrk strstr", "rr", 0 },
  { "tolower toupper isalnum isalpha isdigit islower ispunct isspace isupper "
    "__ctype_b_loc __ctype_tolower_loc __ctype_toupper_loc",
    "", 0 },
  { "frexp frexpf frexpl modf modff modfl", ".t", 0 },
  { "sincos sincosf sincosl", ".tt", SETS_ERRNO },
  { "atoi atol atoll atof", "r", SETS_ERRNO },
  { "strtol strtoll strtoul strtoull strtod strtof strtold", "rt",
    SETS_ERRNO },
  { "sscanf", "rs", SETS_ERRNO | IS_SLOW },
  { "sprintf", "wp", SETS_ERRNO | IS_SLOW },
  { "snprintf", "wnp", SETS_ERRNO | IS_SLOW },
  { "__sprintf_chk", "w..p", SETS_ERRNO | IS_SLOW },
  { "__snprintf_chk", "wn..p", SETS_ERRNO | IS_SLOW },
  { "rand random drand48 lrand48 mrand48", "", DRAWS },
  { "rand_r erand48 nrand48 jrand48", "w", 0 },
  { "malloc calloc aligned_alloc", "", ALLOCATES | SETS_ERRNO },
  { "strdup", "r", ALLOCATES | SETS_ERRNO },
  { "free", "w", FREES },
  { "realloc", "w", RESIZES | SETS_ERRNO },
  { "printf", "p", WRITES_STDOUT | IS_SLOW },
  { "__printf_chk", ".p", WRITES_STDOUT | IS_SLOW },
  { "puts", "r", WRITES_STDOUT },
  { "putchar", "", WRITES_STDOUT },
  { "fprintf", "op", IS_SLOW },
  { "__fprintf_chk", "o.p", IS_SLOW },
  { "fputs", "ro", 0 },
  { "fputc putc", ".o", 0 },
  { "fwrite", "r..o", 0 },
  { "fflush", "o", IS_SLOW },
  { "scanf", "s", READS_STDIN | IS_SLOW },
  { "getchar", "", READS_STDIN },
  { "fscanf", "is", IS_SLOW },
  { "fgetc getc feof ferror", "i", 0 },
  { "fgets", "wni", 0 },
  { "fread", "w..i", 0 },
};

const libc_function *
find_function (const gcall *call)
{
  static hash_map<nofree_string_hash, const libc_function *> by_name;
  if (by_name.is_empty ())
    for (const libc_function &function : functions)
      for (char *rest = xstrdup (function.names); rest;)
        by_name.put (strsep (&rest, " "), &function);

  tree callee = call ? gimple_call_fndecl (call) : NULL_TREE;
  if (!callee || !prototype_p (gimple_call_fntype (call))
      || !DECL_EXTERNAL (callee) || !DECL_NAME (callee)
      || !(fndecl_built_in_p (callee, BUILT_IN_NORMAL)
           || (DECL_IN_SYSTEM_HEADER (callee) && DECL_FILE_SCOPE_P (callee))))
    return nullptr;
  const char *name = IDENTIFIER_POINTER (DECL_NAME (callee));
  if (startswith (name, "__builtin_"))
    name += strlen ("__builtin_");
  const libc_function **found = by_name.get (name);
  return found && strlen ((*found)->arguments) <= gimple_call_num_args (call)
             ? *found
             : nullptr;
}

/* Whether FORMAT is known, and has no conversion that stores a count, shows
   an address, reads errno or allocates.  */
bool
is_plain_format (tree format)
{
  const char *text = c_getstr (format);
  for (const char *at = text; at && (at = strchr (at, '%')); at++)
    {
      at += 1 + strspn (at + 1, "-+ #'I0123456789.*$hlLqjzZt");
      if (!*at || strchr ("npm", *at))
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
  result->touches.safe_push (made);
  result->flags |= NODE_MAY_TRAP;
}

/* Add a use of the hidden state WHERE, of STREAM if that is not null.  */
void
add_state (behaviour *result, realm where, tree stream = null_pointer_node)
{
  touch made = {};
  made.is_write = made.has_extent = true;
  made.where = where;
  made.extent = footprint_at (stream, size_one_node);
  result->touches.safe_push (made);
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
  else if (use == 'p' || use == 's')
    {
      while (++index < gimple_call_num_args (call))
        add_touch (result, gimple_call_arg (call, index), use == 's',
                   NULL_TREE);
      return is_plain_format (argument);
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
  if ((result->allocates = traits & (ALLOCATES | FREES | RESIZES)))
    result->flags |= NODE_EFFECT;
  if (result->allocates
      && ((traits & RESIZES) || !is_temporary (call, traits)))
    add_state (result, realm::heap);
  result->cycles
      = traits & IS_SLOW ? slow_libc_call_cycles : quick_libc_call_cycles;
}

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
          = "uses a format that is not constant, or has %n, %p or %m";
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
         && (strcmp (function->arguments, "rt") != 0
             || integer_zerop (gimple_call_arg (call, 1)))
         && !(result && POINTER_TYPE_P (TREE_TYPE (result)));
}

bool
is_new_object (tree root)
{
  const libc_function *function = find_function (call_behind (root));
  return function && (function->traits & ALLOCATES);
}

}
