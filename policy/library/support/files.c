/* Files that are written whole or not at all, and paths that survive a move.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/support/files.h"
#include "policy/library/support/memory.h"
#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool
write_draft (const char *draft, file_filler *fill, const void *data,
             bool is_precious)
{
  unlink (draft);
  FILE *file = fopen (draft, "wxe");
  if (!file)
    return false;
  const bool is_written = fill (file, data) && fflush (file) == 0
                          && (!is_precious || fsync (fileno (file)) == 0);
  return fclose (file) == 0 && is_written;
}

bool
replace_file (const char *path, file_filler *fill, const void *data,
              bool is_precious)
{
  /* A symbolic link stays one, and a file keeps its permissions.  */
  char *real = realpath (path, nullptr);
  const char *target = real ? real : path;
  struct stat old;
  const bool exists = stat (target, &old) == 0;
  char *draft = format_text ("%s.%ld~", target, (long)getpid ());
  errno = EINVAL;
  const bool is_done
      = (!exists || S_ISREG (old.st_mode))
        && write_draft (draft, fill, data, is_precious)
        && (!exists || chmod (draft, old.st_mode & ACCESSPERMS) == 0)
        && rename (draft, target) == 0;
  const int error = errno;
  if (!is_done)
    unlink (draft);
  free (draft);
  free (real);
  errno = error;
  return is_done;
}

bool
fill_with_text (FILE *file, const void *text)
{
  return fputs (text, file) >= 0;
}

char *
read_file (const char *path, size_t *length)
{
  FILE *file = fopen (path, "re");
  if (!file)
    return nullptr;
  struct stat status = {};
  fstat (fileno (file), &status);
  char *text = allocate_array (status.st_size, 1);
  *length = fread (text, 1, status.st_size, file);
  const int error = ferror (file) ? errno : 0;
  fclose (file);
  if (!error)
    return text;
  free (text);
  errno = error;
  return nullptr;
}

static char *
resolve (const char *directory, const char *relative)
{
  char *path = format_text ("%s/%s", directory, relative);
  char *real = realpath (path, nullptr);
  free (path);
  return real;
}

char *
find_beside (const char *anchor, const char *installed, const char *built)
{
  char *real = realpath (anchor, nullptr);
  if (!real)
    return nullptr;
  const char *directory = dirname (real);
  char *found = resolve (directory, installed);
  if (!found)
    found = resolve (directory, built);
  free (real);
  return found;
}
