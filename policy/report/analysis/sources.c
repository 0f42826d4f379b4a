/* The source files that a profile refers to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/analysis/profile.h"
#include <error.h>
#include <unistd.h>

const char *
file_name_of (unsigned point)
{
  return profile.sources[point_at (point)->file].name;
}

const char *
source_line_of (unsigned point)
{
  const struct point *place = point_at (point);
  const struct source *source = &profile.sources[place->file];
  const char *line = place->line && place->line <= source->line_count
                         ? source->lines[place->line - 1]
                         : "";
  return line + strspn (line, " \t");
}

static void
read_lines (struct source *source, FILE *file)
{
  char *line = nullptr;
  for (size_t size = 0; getline (&line, &size, file) >= 0;)
    {
      line[strcspn (line, "\r\n")] = '\0';
      APPEND (source->lines, source->line_count, copy_text (line));
    }
  free (line);
  fclose (file);
}

/* PATH, with the bytes put back that had to be spelt out in UTF-8.  */
static char *
restore_bytes (const char *path)
{
  char *restored = copy_text (path), *end = restored;
  while (*path)
    if (!strncmp (path, "\\x", 2)
        && strspn (path + 2, "0123456789abcdef") >= 2)
      {
        *end++ = strtol ((char[]){ path[2], path[3], '\0' }, nullptr, 16);
        path += strlen ("\\xff");
      }
    else
      *end++ = *path++;
  *end = '\0';
  return restored;
}

void
read_sources (bool is_forced)
{
  SCOPED char *directory = getcwd (nullptr, 0);
  const size_t length = directory ? strlen (directory) : 0;
  FOR_EACH (source, profile.sources, profile.source_count)
    {
      const char *path = source->file.path = restore_bytes (source->file.path);
      const bool is_below = length && !strncmp (path, directory, length)
                            && path[length] == '/';
      source->name = is_below ? path + length + 1 : path;
      if (!*source->file.digest)
        continue;
      char digest[DIGEST_SIZE];
      digest_file (open_regular_file (path), digest);
      FILE *file = open_regular_file (path);
      if (!file)
        error (0, 0, "%s cannot be read, so its text is left out",
               source->name);
      else
        read_lines (source, file);
      if (*digest && strcmp (digest, source->file.digest) != 0)
        error (
            is_forced ? 0 : EXIT_FAILURE, 0,
            "the profile is older than %s, which has changed; build and run "
            "the program again%s",
            source->name, is_forced ? "" : ", or use --force");
    }
}
