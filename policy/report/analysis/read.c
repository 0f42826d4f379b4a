/* Reading and merging profiles; format.h shows their form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/yaml/input.h"
#include "policy/report/analysis/profile.h"
#include <err.h>
#include <search.h>

constexpr int FORMAT_VERSION = 1;
constexpr int TALLY_COLUMNS = 5;
constexpr int FACT_COLUMNS = 10;
/* The leading columns of a fact that are points.  */
constexpr int FACT_POINTS = 6;

/* The entry of a run or of a function.  */
struct part
{
  struct input_node node;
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

/* No reading goes on after an error.  */
static void
give_up (const char *error)
{
  errx (EXIT_FAILURE, "%s; the profile is truncated or damaged", error);
}

static const char *
text_of (struct input_node mapping, const char *key)
{
  return input_text (input_require (mapping, key));
}

static unsigned
find_source (struct source_file file)
{
  FOR_EACH (known, profile.sources, profile.source_count)
    if (!strcmp (known->file.path, file.path)
        && !strcmp (known->file.digest, file.digest))
      return known - profile.sources;
  APPEND (profile.sources, profile.source_count,
          (struct source){ .file = file });
  return profile.source_count - 1;
}

/* The numbers of the file and of the point INDEX of FUNCTION, to which USER
   refers.  */

static unsigned
own_source (const struct part *function, struct input_node user,
            unsigned index)
{
  auto item = input_item (input_find_filled (function->node, "files"), index);
  input_check (user, item.node, "there is no such file");
  struct source_file file;
  record_read (item, &source_file_record, &file);
  return find_source (file);
}

static unsigned
own_point (const struct part *function, struct input_node user, unsigned index)
{
  input_check (user, index < profile.site_count - function->first,
               "there is no such point");
  return function->first + index;
}

static void
read_point (const struct part *function, struct input_node item)
{
  struct site site = { .function = function->first,
                       .status = { .remark = "", .obstacle = "" } };
  struct point *point = &site.point;
  record_read (item, &point_record, point);
  input_check (item,
               item.index ? point->parent < item.index
                                && point->kind != POINT_FUNCTION
                          : point->kind == POINT_FUNCTION,
               "a point is out of place");
  point->parent = item.index ? function->first + point->parent : 0;
  point->file = own_source (function, item, point->file);
  APPEND (profile.sites, profile.site_count, site);
  for (unsigned holder = profile.site_count - 1; holder;
       holder = point_at (holder)->parent)
    site_at (holder)->end = profile.site_count;
}

static void
read_function (struct part *function)
{
  function->first = profile.site_count;
  FOR_EACH_ITEM (item, input_find_filled (function->node, "points"))
    read_point (function, item);
  input_check (function->node, profile.site_count > function->first,
               "a function has no points");
  struct site *own = site_at (function->first);
  FOR_EACH_ITEM (item, input_find_filled (function->node, "flows"))
    {
      struct flow flow;
      record_read (item, &flow_record, &flow);
      flow.from = own_point (function, item, flow.from);
      flow.to = own_point (function, item, flow.to);
      APPEND (own->flows, own->flow_count, flow);
    }
  FOR_EACH_ITEM (item, input_find_filled (function->node, "loops"))
    {
      struct loop_status status;
      record_read (item, &loop_status_record, &status);
      site_at (own_point (function, item, status.point))->status = status;
    }
  FOR_EACH_ITEM (item, input_find_filled (function->node, "objects"))
    {
      struct treatment object;
      record_read (item, &treatment_record, &object);
      struct site *loop = site_at (own_point (function, item, object.loop));
      object.file = own_source (function, item, object.file);
      APPEND (loop->treatments, loop->treatment_count, object);
    }
}

static int
compare_names (const void *one, const void *other)
{
  return strcmp (((const struct part *)one)->name,
                 ((const struct part *)other)->name);
}

/* Read MENTION, which is in a run's list of functions.  */
static struct numbering
read_mention (struct input_node mention)
{
  const struct part wanted = { .name = text_of (mention, "function") };
  struct part **found
      = (struct part **)tfind (&wanted, &functions, compare_names);
  if (!input_check (mention, found, "this function is not described")
      || !found)
    return (struct numbering){};
  if (!(*found)->first)
    read_function (*found);
  return (struct numbering){ input_count (input_require (mention, "first")),
                             (*found)->first };
}

static int
compare_numberings (const void *one, const void *other)
{
  const struct numbering *first = one, *second = other;
  return ORDER_OF (first->first, second->first);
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

/* All of a run's, in order.  */
struct numberings
{
  struct numbering *items;
  unsigned count;
};

/* Read ROW into its COUNT CELLS.  The first POINTS of them are points.  */
static void
read_row (struct input_node row, struct numberings known, double *cells,
          unsigned count, unsigned points)
{
  input_check (row, input_length (row) == count, "a row has the wrong length");
  for (unsigned column = 0; column < count; column++)
    {
      double *cell = &cells[column];
      *cell = input_number (input_item (row, column));
      input_check (row, *cell <= (double)UINT64_MAX, "a count is too large");
      if (column >= points || !*cell)
        continue;
      const struct numbering *range = bsearch (cell, known.items, known.count,
                                               sizeof *range, locate_point);
      input_check (row, range, "there is no such point");
      *cell = range ? *cell - range->first + range->function : 0;
    }
}

static void
read_run (struct input_node run)
{
  const struct input_node mentions = input_find_filled (run, "functions");
  struct numberings known
      = { NEW (struct numbering, input_length (mentions)), 0 };
  FOR_EACH_ITEM (mention, mentions)
    known.items[known.count++] = read_mention (mention);
  SORT (known.items, known.count, compare_numberings);
  double cells[FACT_COLUMNS];
  FOR_EACH_ITEM (row, input_find_filled (run, "tallies"))
    {
      read_row (row, known, cells, TALLY_COLUMNS, 1);
      struct site *site = site_at (cells[0]);
      site->entries += cells[1];
      site->iterations += cells[2];
      site->cycles += cells[3] / DSWP_PROFILE_TICKS_PER_CYCLE;
      site->span += cells[4] / DSWP_PROFILE_TICKS_PER_CYCLE;
    }
  FOR_EACH_ITEM (row, input_find_filled (run, "facts"))
    {
      read_row (row, known, cells, FACT_COLUMNS, FACT_POINTS);
      input_check (row, cells[1] && cells[6] < DSWP_RELATION_COUNT,
                   "there is no such relation");
      APPEND (profile.facts, profile.fact_count,
              (struct fact){ cells[0], cells[1], cells[2], cells[3], cells[4],
                             cells[5], (unsigned)cells[6], cells[7] != 0,
                             cells[8], cells[9] });
    }
  free (known.items);
  profile.run_count++;
  profile.is_cut_short |= !strcmp (text_of (run, "cut_short"), "true");
  profile.is_coarse |= !strcmp (text_of (run, "coarse"), "true");
}

/* Whether the program of RUN was built again, and run, later.  */
static bool
is_superseded (const struct part *run)
{
  FOR_EACH (other, runs, run_count)
    if (!strcmp (other->name, run->name)
        && strverscmp (other->built, run->built) > 0)
      return true;
  return false;
}

static void
add_entry (struct input_node node)
{
  const bool is_run = !input_find (node, "function").node;
  const struct part entry
      = { node, text_of (node, is_run ? "program" : "function"),
          .built = is_run ? text_of (node, "built") : nullptr };
  if (is_run)
    APPEND (runs, run_count, entry);
  else if (!tfind (&entry, &functions, compare_names))
    tsearch (memcpy (NEW (struct part, 1), &entry, sizeof entry), &functions,
             compare_names);
}

static void
read_entries (const char *path)
{
  FILE *file = fopen (path, "r");
  char line[sizeof DSWP_PROFILE_HEAD] = "";
  if (!file || (!fgets (line, sizeof line, file) && ferror (file))
      || fseek (file, 0, SEEK_SET) != 0)
    err (EXIT_FAILURE, "cannot read %s", path);
  if (!strstr (line, "format: dswp-profile"))
    errx (EXIT_FAILURE,
          "%s:1: this is %s; a program that is built with "
          "-fplugin-arg-dswp-profile writes one at exit",
          path, *line ? "not a dswp profile" : "an empty file, not a profile");
  struct input *input = NEW (struct input, 1);
  *input = (struct input){ path, .on_error = give_up };
  const struct input_node root = input_load (input, file, LARGEST_FILE);
  fclose (file);
  /* Another version is no damage.  */
  input->on_error = nullptr;
  input_check_version (root, FORMAT_VERSION);
  if (input->error)
    errx (EXIT_FAILURE, "%s", input->error);
  input->on_error = give_up;
  input_check (root, !strcmp (text_of (root, "end"), "true"),
               "its end is missing");
  FOR_EACH_ITEM (item, input_find_filled (root, "entries"))
    add_entry (item);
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
  FOR_EACH (run, runs, run_count)
    if (is_superseded (run))
      profile.old_run_count++;
    else
      read_run (run->node);
  index_facts ();
}
