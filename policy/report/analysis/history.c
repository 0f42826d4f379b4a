/* What really happened, from the statistics of an ordinary build.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/yaml/input.h"
#include "policy/report/analysis/findings.h"
#include <err.h>

constexpr int STATISTICS_VERSION = 1;

constexpr double nanoseconds_per_millisecond = 1e6;

static void
give_up (const char *error)
{
  errx (EXIT_FAILURE, "%s; DSWP_STATS did not write this", error);
}

static double
number_in (struct input_node record, const char *key)
{
  return input_number (input_require (record, key));
}

static const char *
describe_stages (struct input_node list)
{
  const char *text = nullptr;
  unsigned slowest = 0;
  FOR_EACH_ITEM (stage, list)
    {
      text = phrase ("%s%s%.3g", text ? text : "; stages took ",
                     text ? ", " : "",
                     input_number (stage) / nanoseconds_per_millisecond);
      if (input_number (stage) > input_number (input_item (list, slowest)))
        slowest = stage.index;
    }
  return text ? phrase ("%s ms; the bottleneck is stage %u", text, slowest + 1)
              : "";
}

static void
add_record (struct finding *loop, struct input_node record)
{
  const char *decision = input_text (input_require (record, "decision"));
  const double shared = number_in (record, "pipelined_iterations");
  const double alone = number_in (record, "sequential_iterations");
  const char *earlier = loop->history;
  loop->history = phrase (
      "%s%sthe governor chose '%s'; %.0f entries, %.0f failed guards; "
      "%.0f iterations ran pipelined and %.0f sequentially%s",
      earlier ? earlier : "", earlier ? ". In another copy, " : "", decision,
      number_in (record, "entries"), number_in (record, "failed_guards"),
      shared, alone,
      shared ? describe_stages (input_find (record, "stage_ns")) : "");
  loop->stayed_sequential
      = shared <= alone && (!earlier || loop->stayed_sequential);
}

void
add_history (struct findings *findings, const char *path)
{
  FILE *file = fopen (path, "r");
  if (!file)
    err (EXIT_FAILURE, "cannot read %s", path);
  struct input input = { path, .on_error = give_up };
  const struct input_node root = input_load (&input, file, LARGEST_FILE);
  fclose (file);
  input_check_version (root, STATISTICS_VERSION);
  const struct input_node records = input_require (root, "loops");
  FOR_EACH (loop, findings->loops, findings->loop_count)
    {
      const struct point *point = point_at (loop->point);
      const char *name
          = phrase ("%s:%u:%u", basename (file_name_of (loop->point)),
                    point->line, point->column);
      FOR_EACH_ITEM (record, records)
        if (!strcmp (name, input_text (input_require (record, "name"))))
          add_record (loop, record);
      if (!loop->history && site_at (loop->point)->status.is_pipelined)
        {
          loop->history = "no entry was long enough to reach the runtime";
          loop->stayed_sequential = true;
        }
    }
  free (input_close (&input));
}
