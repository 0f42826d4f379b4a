/* Reading and replacing whole files, and finding those of an installation.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stdio.h>

/* These return false or null on failure, with errno set.  */

/* Give the file at PATH these LENGTH BYTES.  Whenever the process ends, it has
   all of its old contents or all of the new; if IS_PRECIOUS, also when the
   machine does.  */
bool replace_file (const char *path, const char *bytes, size_t length,
                   bool is_precious);

/* What is left in FILE, up to LIMIT bytes; or all of the file at PATH.  Store
   its LENGTH.  A null character follows it, and the caller frees it.  */
char *read_stream (FILE *file, size_t limit, size_t *length);
char *read_file (const char *path, size_t *length);

/* Likewise, what the command with these WORDS writes when it reads INPUT.  If
   it starts but fails, errno is 0.  */
char *run_filter (char *const *words, const char *input, size_t *length);

/* The real path of a file, to be freed, or null.  From the directory that
   really holds ANCHOR, it is at INSTALLED in an installation, and at BUILT in
   a build tree.  */
char *find_beside (const char *anchor, const char *installed,
                   const char *built);
