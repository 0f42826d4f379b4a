/* Replacing a file in one step, and finding the files of an installation.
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

/* The real path of a file, to be freed, or null.  From the directory that
   really holds ANCHOR, it is at INSTALLED in an installation, and at BUILT in
   a build tree.  */
char *find_beside (const char *anchor, const char *installed,
                   const char *built);
