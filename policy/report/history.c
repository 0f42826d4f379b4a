/* What really happened, from the statistics of an ordinary build.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/text/input.h"
#include "policy/report/findings.h"
#include <errno.h>
#include <error.h>

constexpr int STATISTICS_VERSION = 1;

constexpr double nanoseconds_per_millisecond = 1e6;

static void
require (const struct input *input, bool is_good)
{
  if (!is_good)
    {
      error (0, 0, "%s; DSWP_STATS did not write this", input->error);
      exit (EXIT_FAILURE);
    }
}

static double
number_in (struct input *input, const yaml_node_t *record, const char *key)
{
  double number = 0;
  require (input, input_require_number (input, record, key, &number));
  return number;
}

static void
tell_stages (FILE *text, struct input *input, const yaml_node_t *record)
{
  const yaml_node_t *list = input_find (input, record, "stage_ns");
  unsigned count = 0, slowest = 0;
  double longest = 0;
  require (input, !list || input_list (input, list, "stage_ns", &count));
  for (unsigned stage = 0; stage < count; stage++)
    {
      double time;
      require (input, input_number (input, input_item (input, list, stage),
                                    "stage_ns", &time));
      fprintf (text, "%s%.3g", stage ? ", " : "; stages took ",
               time / nanoseconds_per_millisecond);
      slowest = time > longest ? stage : slowest;
      longest = time > longest ? time : longest;
    }
  if (count)
    fprintf (text, " ms; the bottleneck is stage %u", slowest + 1);
}

static void
tell (struct finding *loop, struct input *input, const yaml_node_t *record)
{
  const char *decision;
  require (input, input_require_text (input, record, "decision", &decision));
  const double shared = number_in (input, record, "pipelined_iterations");
  const double alone = number_in (input, record, "sequential_iterations");
  char *earlier = loop->history;
  size_t size;
  FILE *text = open_memstream (&loop->history, &size);
  if (!text)
    abort ();
  fprintf (text,
           "%s%sthe governor chose '%s'; %.0f entries, %.0f failed guards; "
           "%.0f iterations ran pipelined and %.0f sequentially",
           earlier ? earlier : "", earlier ? ". In another copy, " : "",
           decision, number_in (input, record, "entries"),
           number_in (input, record, "failed_guards"), shared, alone);
  if (shared)
    tell_stages (text, input, record);
  fclose (text);
  loop->stayed_sequential
      = shared <= alone && (!earlier || loop->stayed_sequential);
  free (earlier);
}

static bool
is_named (const struct finding *loop, const char *name)
{
  const struct point *point = &site_at (loop->point)->point;
  char *own = format_text ("%s:%u:%u", basename (file_name_of (loop->point)),
                           point->line, point->column);
  const bool is_same = !strcmp (own, name);
  free (own);
  return is_same;
}

void
add_history (struct findings *findings, const char *path)
{
  FILE *file = fopen (path, "r");
  if (!file)
    error (EXIT_FAILURE, errno, "cannot read %s", path);
  struct input input;
  const yaml_node_t *root = input_load (&input, file, path), *list = nullptr;
  fclose (file);
  unsigned count = 0;
  require (&input, root && input_version (&input, root, STATISTICS_VERSION)
                       && (list = input_require (&input, root, "loops"))
                       && input_list (&input, list, "loops", &count));
  for (unsigned index = 0; index < count; index++)
    {
      const yaml_node_t *record = input_item (&input, list, index);
      const char *name;
      require (&input, input_require_text (&input, record, "name", &name));
      FOR_EACH (struct finding, loop, findings->loops, findings->loop_count)
        if (is_named (loop, name))
          tell (loop, &input, record);
    }
  input_release (&input);
  FOR_EACH (struct finding, loop, findings->loops, findings->loop_count)
    if (!loop->history && site_at (loop->point)->prospect.is_pipelined)
      {
        loop->history
            = copy_text ("no entry was long enough to reach the runtime");
        loop->stayed_sequential = true;
      }
}
