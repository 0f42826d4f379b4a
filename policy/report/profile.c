/* Questions about a profile: what ran in what, and where it is written.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/profile.h"
#include <errno.h>
#include <error.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct profile profile;

static bool
is_dependence (const struct fact *fact)
{
  return fact->relation < DSWP_CALLS;
}

/* Facts with one owner come together, and equal ones side by side.  */
static int
compare_facts (const void *first, const void *second)
{
  const struct fact *one = first, *other = second;
  if (is_dependence (one) != is_dependence (other))
    return is_dependence (one) ? -1 : 1;
  if (one->region != other->region)
    return one->region < other->region ? -1 : 1;
  return memcmp (one, other, offsetof (struct fact, count));
}

void
index_facts (void)
{
  if (profile.fact_count)
    qsort (profile.facts, profile.fact_count, sizeof *profile.facts,
           compare_facts);
  struct fact *last = NULL;
  FOR_EACH (const struct fact, fact, profile.facts, profile.fact_count)
    {
      if (last && compare_facts (last, fact) == 0)
        {
          last->count += fact->count;
          last->iterations += fact->iterations;
          continue;
        }
      last = last ? last + 1 : profile.facts;
      *last = *fact;
    }
  profile.fact_count = last ? last + 1 - profile.facts : 0;
  FOR_EACH (struct fact, fact, profile.facts, profile.fact_count)
    {
      struct site *region = site_at (fact->region),
                  *from = site_at (fact->from);
      if (!is_dependence (fact))
        APPEND (from->sequels, from->sequel_count, *fact);
      else if (!region->dependence_count++)
        region->dependences = fact;
    }
}

static bool
holds (unsigned region, unsigned point)
{
  return region <= point && point < site_at (region)->end;
}

static const bool *
functions_reached_from (unsigned region)
{
  if (site_at (region)->reaches)
    return site_at (region)->reaches;
  bool *reaches = allocate_array (profile.site_count, sizeof *reaches);
  unsigned *pending = NULL, count = 0;
  APPEND (pending, count, region);
  for (unsigned index = 0; index < count; index++)
    for (unsigned point = pending[index]; holds (pending[index], point);
         point++)
      FOR_EACH (const struct fact, call, site_at (point)->sequels,
                site_at (point)->sequel_count)
        if (call->relation == DSWP_CALLS && !reaches[call->to])
          {
            reaches[call->to] = true;
            APPEND (pending, count, call->to);
          }
  free (pending);
  return site_at (region)->reaches = reaches;
}

bool
covers (unsigned region, unsigned point)
{
  return !region || holds (region, point)
         || (site_at (region)->iterations
             && functions_reached_from (region)[site_at (point)->function]);
}

bool
is_recursive (unsigned region)
{
  return functions_reached_from (region)[site_at (region)->function];
}

unsigned
child_holding (unsigned region, unsigned point)
{
  while (point && site_at (point)->point.parent != region)
    point = site_at (point)->point.parent;
  return point;
}

/* A library function that only calls back into the program is not watched.  */
static bool
is_unwatched (const struct site *call)
{
  if (call->point.kind != POINT_CALL || call->point.is_fixed)
    return false;
  double watched = 0;
  FOR_EACH (const struct fact, fact, call->sequels, call->sequel_count)
    if (fact->relation == DSWP_CALLS
        && (!*call->point.text
            || !strcmp (call->point.text, site_at (fact->to)->point.text)))
      watched += fact->count;
  return watched < call->entries;
}

unsigned
find_unwatched_call (unsigned region)
{
  for (unsigned point = 1; point < profile.site_count; point++)
    if (is_unwatched (site_at (point)) && covers (region, point))
      return point;
  return 0;
}

double
share_of (unsigned region)
{
  return fmin (site_at (region)->cycles / fmax (site_at (0)->cycles, 1), 1);
}

const char *
file_name_of (unsigned point)
{
  return profile.sources[site_at (point)->point.file].name;
}

const char *
source_line_of (unsigned point)
{
  const struct point *place = &site_at (point)->point;
  const struct source *source = &profile.sources[place->file];
  const char *line = place->line && place->line <= source->line_count
                         ? source->lines[place->line - 1]
                         : "";
  return line + strspn (line, " \t");
}

static void
read_lines (struct source *source, FILE *file)
{
  char *line = NULL;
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
        *end++ = strtol ((char[]){ path[2], path[3], '\0' }, NULL, 16);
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
  char *directory = getcwd (NULL, 0);
  const size_t length = directory ? strlen (directory) : 0;
  FOR_EACH (struct source, source, profile.sources, profile.source_count)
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
  free (directory);
}
