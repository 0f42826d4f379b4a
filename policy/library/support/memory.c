/* Allocation that does not fail.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/support/memory.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *
checked (void *memory)
{
  if (!memory)
    abort ();
  return memory;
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
  return checked (strdup (text));
}

char *
format_text (const char *pattern, ...)
{
  va_list arguments;
  va_start (arguments, pattern);
  char *text;
  const int length = vasprintf (&text, pattern, arguments);
  va_end (arguments);
  return checked (length < 0 ? nullptr : text);
}
