/* Allocation.  As in the compiler around it, running out of memory is fatal.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stddef.h>

/* COUNT zeroed elements of SIZE bytes, to be released with free.  */
void *allocate_array (size_t count, size_t size);

/* ARRAY, which has COUNT elements of SIZE bytes and has only ever grown
   through this function, with room for one more.  */
void *grow_array (void *array, size_t count, size_t size);

char *copy_text (const char *text);

/* What printf would print, to be freed.  */
char *format_text (const char *pattern, ...)
    __attribute__ ((format (printf, 1, 2)));
