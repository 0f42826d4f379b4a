/* Allocation that does not fail.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/support/memory.h"

static void *
checked (void *memory)
{
  if (!memory)
    abort ();
  return memory;
}

void
free_scoped (void *variable)
{
  free (*(void **)variable);
}

void *
allocate_array (size_t count, size_t size)
{
  return checked (calloc (count + 1, size));
}

void *
grow_array (void *array, size_t count, size_t size)
{
  /* The capacity doubles whenever COUNT is zero or a power of two.  */
  if (count & (count - 1))
    return array;
  return checked (reallocarray (array, count ? 2 * count : 1, size));
}

char *
copy_text (const char *text)
{
  return text ? checked (strdup (text)) : nullptr;
}

bool
texts_equal (const char *one, const char *other)
{
  return one && other ? strcmp (one, other) == 0 : one == other;
}

char *
vformat_text (const char *pattern, va_list arguments)
{
  char *text;
  return checked (vasprintf (&text, pattern, arguments) < 0 ? nullptr : text);
}

char *
format_text (const char *pattern, ...)
{
  va_list arguments;
  va_start (arguments, pattern);
  char *text = vformat_text (pattern, arguments);
  va_end (arguments);
  return text;
}

void
append_text (char **text, const char *pattern, ...)
{
  va_list arguments;
  va_start (arguments, pattern);
  SCOPED char *start = *text, *end = vformat_text (pattern, arguments);
  va_end (arguments);
  *text = format_text ("%s%s", start ? start : "", end);
}

FILE *
open_text (char **text)
{
  static size_t unused_length;
  return checked (open_memstream (text, &unused_length));
}
