/* Reading and merging profiles; format.h shows their form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/text/input.h"
#include "policy/report/profile.h"
#include <errno.h>
#include <error.h>
#include <search.h>

constexpr int FORMAT_VERSION = 1;
constexpr int TALLY_COLUMNS = 5;
constexpr int FACT_COLUMNS = 10;
/* The leading columns of a fact that are points.  */
constexpr int FACT_POINTS = 6;

/* The entry of a run or of a function.  */
struct part
{
  struct input *input;
  const yaml_node_t *node;
  /* Of a run: its program and when that was built.  Of a function: its name,
     and the number of its first point, or 0 until a run needs it.  */
  const char *name, *built;
  unsigned first;
};

/* A run's numbers for the points of a function begin at FIRST.  */
struct numbering
{
  unsigned first, function;
};

static struct part *runs;
static unsigned run_count;
/* A search tree of entries.  */
static void *functions;

static void
require (const struct input *input, bool is_good)
{
  if (!is_good)
    {
      error (0, 0, "%s; the profile is truncated or damaged", input->error);
      exit (EXIT_FAILURE);
    }
}

static void
require_that (const struct part *entry, const yaml_node_t *node, bool is_good,
              const char *otherwise)
{
  require (entry->input,
           is_good || input_error (entry->input, node, "%s", otherwise));
}

/* Item number INDEX of the list under KEY in ENTRY, or null after the last. */
static const yaml_node_t *
item_of (const struct part *entry, const char *key, unsigned index)
{
  const yaml_node_t *list = input_find_filled (entry->input, entry->node, key);
  unsigned length = 0;
  require (entry->input,
           !list || input_list (entry->input, list, key, &length));
  return index < length ? input_item (entry->input, list, index) : nullptr;
}

/* Likewise, but read it into ELEMENT, which RECORD describes.  */
static const yaml_node_t *
read_item (const struct part *entry, const char *key, unsigned index,
           const struct record *record, void *element)
{
  const yaml_node_t *item = item_of (entry, key, index);
  require (entry->input,
           !item || read_fields (entry->input, item, record, element));
  return item;
}

static const char *
text_of (const struct part *entry, const char *key)
{
  const char *text = "";
  require (entry->input,
           input_require_text (entry->input, entry->node, key, &text));
  return text;
}

static unsigned
find_source (struct source_file file)
{
  FOR_EACH (const struct source, known, profile.sources, profile.source_count)
    if (!strcmp (known->file.path, file.path)
        && !strcmp (known->file.digest, file.digest))
      return known - profile.sources;
  APPEND (profile.sources, profile.source_count,
          (struct source){ .file = file });
  return profile.source_count - 1;
}

static unsigned
source_of (const struct part *function, const yaml_node_t *user,
           unsigned index)
{
  struct source_file file = { "", "" };
  require_that (
      function, user,
      read_item (function, "files", index, &source_file_record, &file),
      "there is no such file");
  return find_source (file);
}

static void
read_points (const struct part *function)
{
  struct site site = { .function = function->first,
                       .prospect = { .remark = "", .obstacle = "" } };
  const yaml_node_t *item;
  for (unsigned index = 0; (item = read_item (function, "points", index,
                                              &point_record, &site.point));
       index++)
    {
      require_that (function, item,
                    index ? site.point.parent < index
                                && site.point.kind != POINT_FUNCTION
                          : site.point.kind == POINT_FUNCTION,
                    "a point is out of place");
      site.point.parent = index ? function->first + site.point.parent : 0;
      site.point.file = source_of (function, item, site.point.file);
      APPEND (profile.sites, profile.site_count, site);
      for (unsigned holder = profile.site_count - 1; holder;
           holder = site_at (holder)->point.parent)
        site_at (holder)->end = profile.site_count;
    }
  require_that (function, function->node, profile.site_count > function->first,
                "a function has no points");
}

/* The number of the point INDEX of FUNCTION, to which USER refers.  */
static unsigned
own_point (const struct part *function, const yaml_node_t *user,
           unsigned index)
{
  require_that (function, user, index < profile.site_count - function->first,
                "there is no such point");
  return function->first + index;
}

static void
read_function (struct part *function)
{
  function->first = profile.site_count;
  read_points (function);
  struct site *own = site_at (function->first);
  const yaml_node_t *item;
  struct flow flow;
  for (unsigned index = 0;
       (item = read_item (function, "flows", index, &flow_record, &flow));
       index++)
    APPEND (own->flows, own->flow_count,
            (struct flow){ own_point (function, item, flow.from),
                           own_point (function, item, flow.to),
                           flow.is_carried });
  struct loop_status prospect;
  for (unsigned index = 0; (item = read_item (function, "loops", index,
                                              &loop_status_record, &prospect));
       index++)
    site_at (own_point (function, item, prospect.point))->prospect = prospect;
  struct treatment object;
  for (unsigned index = 0; (item = read_item (function, "objects", index,
                                              &treatment_record, &object));
       index++)
    {
      struct site *loop = site_at (own_point (function, item, object.loop));
      object.file = source_of (function, item, object.file);
      APPEND (loop->treatments, loop->treatment_count, object);
    }
}

static int
compare_names (const void *one, const void *other)
{
  return strcmp (((const struct part *)one)->name,
                 ((const struct part *)other)->name);
}

/* Read MENTION, which is in the list of functions of RUN.  */
static struct numbering
read_mention (const struct part *run, const yaml_node_t *mention)
{
  struct part wanted = { .input = run->input, .node = mention };
  wanted.name = text_of (&wanted, "function");
  struct part **found = tfind (&wanted, &functions, compare_names);
  require_that (run, mention, found, "this function is not described");
  if (!(*found)->first)
    read_function (*found);
  struct numbering numbering = { 0, (*found)->first };
  const yaml_node_t *first = input_require (run->input, mention, "first");
  require (run->input,
           first
               && input_count (run->input, first, "first", &numbering.first));
  return numbering;
}

static int
compare_numberings (const void *one, const void *other)
{
  const struct numbering *first = one, *second = other;
  return (first->first > second->first) - (first->first < second->first);
}

/* Where the point ONE stands in relation to the function OTHER.  */
static int
locate_point (const void *one, const void *other)
{
  const double point = *(const double *)one;
  const struct numbering *range = other;
  const unsigned count = site_at (range->function)->end - range->function;
  return point < range->first ? -1 : point - range->first >= count;
}

/* The rows of one list of a run.  */
struct table
{
  const struct part *run;
  struct numbering *numberings;
  unsigned numbering_count;
};

/* Read row number INDEX under KEY, if there is one, into its COUNT CELLS.  The
   first POINTS of them are points.  */
static const yaml_node_t *
read_row (const struct table *table, const char *key, unsigned index,
          double *cells, unsigned count, unsigned points)
{
  struct input *input = table->run->input;
  const yaml_node_t *row = item_of (table->run, key, index);
  unsigned length;
  if (!row)
    return nullptr;
  require (input, input_list (input, row, key, &length));
  require_that (table->run, row, length == count,
                "a row has the wrong length");
  for (unsigned column = 0; column < count; column++)
    {
      double *cell = &cells[column];
      require (input, input_number (input, input_item (input, row, column),
                                    key, cell));
      require_that (table->run, row, *cell <= (double)UINT64_MAX,
                    "a count is too large");
      if (column >= points || !*cell)
        continue;
      const struct numbering *range
          = bsearch (cell, table->numberings, table->numbering_count,
                     sizeof *range, locate_point);
      require_that (table->run, row, range, "there is no such point");
      *cell = *cell - range->first + range->function;
    }
  return row;
}

static void
read_counts (const struct table *table)
{
  double cells[FACT_COLUMNS];
  for (unsigned index = 0;
       read_row (table, "tallies", index, cells, TALLY_COLUMNS, 1); index++)
    {
      struct site *site = site_at (cells[0]);
      site->entries += cells[1];
      site->iterations += cells[2];
      site->cycles += cells[3] / DSWP_PROFILE_TICKS_PER_CYCLE;
      site->span += cells[4] / DSWP_PROFILE_TICKS_PER_CYCLE;
    }
  const yaml_node_t *row;
  for (unsigned index = 0; (row = read_row (table, "facts", index, cells,
                                            FACT_COLUMNS, FACT_POINTS));
       index++)
    {
      require_that (table->run, row,
                    cells[1] && cells[6] < DSWP_RELATION_COUNT,
                    "there is no such relation");
      APPEND (profile.facts, profile.fact_count,
              (struct fact){ cells[0], cells[1], cells[2], cells[3], cells[4],
                             cells[5], (unsigned)cells[6], cells[7] != 0,
                             cells[8], cells[9] });
    }
}

static void
read_run (const struct part *run)
{
  unsigned count = 0;
  while (item_of (run, "functions", count))
    count++;
  const struct table table
      = { run, allocate_array (count + 1, sizeof *table.numberings), count };
  for (unsigned index = 0; index < count; index++)
    table.numberings[index]
        = read_mention (run, item_of (run, "functions", index));
  qsort (table.numberings, count, sizeof *table.numberings,
         compare_numberings);
  read_counts (&table);
  free (table.numberings);
  profile.run_count++;
  profile.is_cut_short |= !strcmp (text_of (run, "cut_short"), "true");
  profile.is_coarse |= !strcmp (text_of (run, "coarse"), "true");
}

/* Whether the program of RUN was built again, and run, later.  */
static bool
is_superseded (const struct part *run)
{
  FOR_EACH (const struct part, other, runs, run_count)
    if (!strcmp (other->name, run->name)
        && strverscmp (other->built, run->built) > 0)
      return true;
  return false;
}

static void
add_entry (struct part entry)
{
  if (!input_find (entry.input, entry.node, "function"))
    {
      entry.name = text_of (&entry, "program");
      entry.built = text_of (&entry, "built");
      APPEND (runs, run_count, entry);
      return;
    }
  entry.name = text_of (&entry, "function");
  if (!tfind (&entry, &functions, compare_names))
    tsearch (memcpy (allocate_array (1, sizeof entry), &entry, sizeof entry),
             &functions, compare_names);
}

static FILE *
open_profile (const char *path)
{
  FILE *file = fopen (path, "r");
  char line[sizeof DSWP_PROFILE_HEAD] = "";
  if (!file || (!fgets (line, sizeof line, file) && ferror (file))
      || fseek (file, 0, SEEK_SET) != 0)
    error (EXIT_FAILURE, errno, "cannot read %s", path);
  if (!strstr (line, "format: dswp-profile"))
    error (EXIT_FAILURE, 0,
           "%s:1: this is %s; a program that is built with "
           "-fplugin-arg-dswp-profile writes one at exit",
           path,
           *line ? "not a dswp profile" : "an empty file, not a profile");
  return file;
}

static void
read_entries (const char *path)
{
  FILE *file = open_profile (path);
  struct part root = { .input = allocate_array (1, sizeof *root.input) };
  root.node = input_load (root.input, file, path);
  fclose (file);
  require (root.input, root.node);
  if (!input_version (root.input, root.node, FORMAT_VERSION))
    error (EXIT_FAILURE, 0, "%s", root.input->error);
  require_that (&root, root.node, !strcmp (text_of (&root, "end"), "true"),
                "its end is missing");
  const yaml_node_t *item;
  for (unsigned index = 0; (item = item_of (&root, "entries", index)); index++)
    add_entry ((struct part){ .input = root.input, .node = item });
}

void
read_profiles (char *const *paths, unsigned count)
{
  for (unsigned index = 0; index < count; index++)
    read_entries (paths[index]);
  find_source ((struct source_file){ "", "" });
  APPEND (
      profile.sites, profile.site_count,
      (struct site){ .point = *(const struct point *)point_record.defaults });
  FOR_EACH (const struct part, run, runs, run_count)
    if (is_superseded (run))
      profile.old_run_count++;
    else
      read_run (run);
  index_facts ();
}
