/* Files that are written whole or not at all, and paths that survive a move.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/support/files.h"
#include "policy/library/support/memory.h"
#include <errno.h>
#include <libgen.h>
#include <spawn.h>
#include <stdint.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static bool
write_draft (const char *draft, const char *bytes, size_t length,
             bool is_precious)
{
  unlink (draft);
  FILE *file = fopen (draft, "wxe");
  if (!file)
    return false;
  const bool is_written = fwrite (bytes, 1, length, file) == length
                          && fflush (file) == 0
                          && (!is_precious || fsync (fileno (file)) == 0);
  return fclose (file) == 0 && is_written;
}

bool
replace_file (const char *path, const char *bytes, size_t length,
              bool is_precious)
{
  /* A symbolic link stays one, and a file keeps its permissions.  */
  char *real = realpath (path, nullptr);
  const char *target = real ? real : path;
  struct stat old;
  const bool exists = stat (target, &old) == 0;
  SCOPED char *draft = format_text ("%s.%ld~", target, (long)getpid ());
  errno = EINVAL;
  const bool is_done
      = (!exists || S_ISREG (old.st_mode))
        && write_draft (draft, bytes, length, is_precious)
        && (!exists || chmod (draft, old.st_mode & ACCESSPERMS) == 0)
        && rename (draft, target) == 0;
  const int error = errno;
  if (!is_done)
    unlink (draft);
  free (real);
  errno = error;
  return is_done;
}

char *
read_stream (FILE *file, size_t limit, size_t *length)
{
  char *text, part[BUFSIZ];
  FILE *copy = open_text (&text);
  for (*length = 0; *length < limit && !feof (file) && !ferror (file);)
    *length += fwrite (
        part, 1, fread (part, 1, MIN (sizeof part, limit - *length), file),
        copy);
  if (fclose (copy) == 0 && !ferror (file))
    return text;
  free (text);
  return nullptr;
}

char *
read_file (const char *path, size_t *length)
{
  FILE *file = fopen (path, "re");
  if (!file)
    return nullptr;
  char *text = read_stream (file, SIZE_MAX, length);
  fclose (file);
  return text;
}

static bool
run_between (char *const *words, FILE *from, FILE *to)
{
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_adddup2 (&actions, fileno (from), STDIN_FILENO);
  posix_spawn_file_actions_adddup2 (&actions, fileno (to), STDOUT_FILENO);
  pid_t child;
  int status;
  errno = posix_spawnp (&child, *words, &actions, nullptr, words, environ);
  posix_spawn_file_actions_destroy (&actions);
  return !errno && waitpid (child, &status, 0) == child && status == 0;
}

char *
run_filter (char *const *words, const char *input, size_t *length)
{
  FILE *from = tmpfile (), *to = tmpfile ();
  char *text = from && to && fputs (input, from) >= 0
                       && fseek (from, 0, SEEK_SET) == 0
                       && run_between (words, from, to)
                       && fseek (to, 0, SEEK_SET) == 0
                   ? read_stream (to, SIZE_MAX, length)
                   : nullptr;
  if (from)
    fclose (from);
  if (to)
    fclose (to);
  return text;
}

static char *
resolve (const char *directory, const char *relative)
{
  SCOPED char *path = format_text ("%s/%s", directory, relative);
  return realpath (path, nullptr);
}

char *
find_beside (const char *anchor, const char *installed, const char *built)
{
  char real[PATH_MAX];
  if (!realpath (anchor, real))
    return nullptr;
  const char *directory = dirname (real);
  char *found = resolve (directory, installed);
  return found ? found : resolve (directory, built);
}
