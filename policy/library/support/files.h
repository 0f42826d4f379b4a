/* Reading and replacing whole files, and finding those of an installation.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stdio.h>

/* Write DATA to FILE, and return whether all was written.  */
typedef bool file_filler (FILE *file, const void *data);

/* Give the file at PATH what FILL writes.  Whenever the process ends, PATH has
   all of its old contents or all of the new; if IS_PRECIOUS, also when the
   machine does.  On failure return false, with errno set.  */
bool replace_file (const char *path, file_filler *fill, const void *data,
                   bool is_precious);

/* The filler for a TEXT.  */
bool fill_with_text (FILE *file, const void *text);

/* The contents of the file at PATH, to be freed, and their LENGTH.  A null
   character follows them.  On failure return null, with errno set.  */
char *read_file (const char *path, size_t *length);

/* The real path of a file, to be freed, or null.  From the directory that
   really holds ANCHOR, it is at INSTALLED in an installation, and at BUILT in
   a build tree.  */
char *find_beside (const char *anchor, const char *installed,
                   const char *built);
