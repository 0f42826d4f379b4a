/* Arrays and texts on the heap.  As in the compiler around it, running out of
   memory is fatal.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LENGTH_OF(array) (sizeof (array) / sizeof *(array))

/* Frees a local pointer when its scope ends.  */
#define SCOPED [[gnu::cleanup (free_scoped)]]
void free_scoped (void *variable);

/* COUNT zeroed elements of SIZE bytes and a spare one, to be freed.  */
[[nodiscard]] void *allocate_array (size_t count, size_t size);
#define NEW(type, count) ((type *)allocate_array (count, sizeof (type)))

/* ARRAY, which has COUNT elements of SIZE bytes and has only ever grown
   through this function, with room for one more.  */
[[nodiscard]] void *grow_array (void *array, size_t count, size_t size);

/* Add an element to such an ARRAY.  */
#define APPEND(array, count, ...)                                             \
  ((array)                                                                    \
   = (typeof (array))grow_array ((void *)(array), count, sizeof *(array)),    \
   (array)[(count)++] = (__VA_ARGS__))

/* These allow an empty ARRAY to be null.  */
#define FOR_EACH(element, array, count)                                       \
  for (typeof (*(array)) *(element) = (array);                                \
       (element) && (element) < (array) + (count); (element)++)
#define SORT(array, count, compare)                                           \
  ((count) ? qsort (array, count, sizeof *(array), compare) : (void)0)

/* What a comparison function returns for two numbers in rising order.  */
#define ORDER_OF(one, other) (((one) > (other)) - ((one) < (other)))

/* A copy of TEXT, or null if that is.  */
[[nodiscard]] char *copy_text (const char *text);

/* Whether two texts are equal, or both null.  */
bool texts_equal (const char *one, const char *other);

/* What printf would print, to be freed.  */
[[nodiscard, gnu::format (printf, 1, 2)]] char *
format_text (const char *pattern, ...);
[[nodiscard, gnu::format (printf, 1, 0)]] char *
vformat_text (const char *pattern, va_list arguments);

/* Add that to the allocated TEXT, which may be null.  */
[[gnu::format (printf, 2, 3)]] void append_text (char **text,
                                                 const char *pattern, ...);

/* A stream that leaves what was written in TEXT when it is closed.  */
[[nodiscard]] FILE *open_text (char **text);
