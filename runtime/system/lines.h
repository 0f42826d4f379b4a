/* Reading the kernel's files line by line.  This allocates nothing, is no
   cancellation point, and does not look at the locale: that of an idle worker
   is the last caller's, who may have freed it.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <stdint.h>

/* Longer lines are cut short.  */
constexpr int LINE_SIZE = 1024;

struct lines
{
  long file;
  /* The part of CHUNK that is still to be taken.  */
  long next, end;
  char chunk[LINE_SIZE];
  /* The line in hand, without its newline.  */
  char line[LINE_SIZE];
};

/* Begin on the file PATH, or return false.  LINES must be closed either way.
 */
bool dswp_lines_open (struct lines *lines, const char *path);
void dswp_lines_close (struct lines *lines);

/* Take the next line and return it, or null at the end.  */
char *dswp_lines_next (struct lines *lines);

/* The number in BASE, 10 or 16, that is field INDEX of TEXT, counted from 0;
   or else 0.  Any run of blanks, dashes and slashes separates fields.  */
uint64_t dswp_field (const char *text, unsigned index, unsigned base);

/* That decimal field of the first line in the file PATH that starts with
   PREFIX, or else FALLBACK.  */
int64_t dswp_read_field (const char *path, const char *prefix, unsigned index,
                         int64_t fallback);
