/* A loop on trial keeps its pipeline whatever that gains.  Its speedup is the
   original's time for the same iterations, over its time with guards and all.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/run/statistics.h"
#include "policy/library/yaml/input.h"
#include "policy/train/run/workspace.h"
#include <err.h>
#include <glob.h>

/* The runtime's reasons for leaving a loop that may be worth threads.  */
static const char *const refusals[]
    = { "guard-failed", "row-too-long", "machine-busy" };

constexpr double seconds_per_nanosecond = 1e-9;
/* The runtime calls no worker for less.  */
constexpr double fewest_nanoseconds = 2e6;

static void
add_record (struct input_node record, struct counters *counters)
{
  const char *decision = input_text (input_require (record, "decision"));
  const double alone
      = input_number (input_require (record, "sequential_iterations"));
  const double shared
      = input_number (input_require (record, "pipelined_iterations"));
  const double time_alone
      = input_number (input_require (record, "sequential_ns"));
  const double time = input_number (input_require (record, "total_ns"));
  if (record.input->error)
    return;
  counters->iterations += alone + shared;
  counters->nanoseconds += time;
  counters->sequential_nanoseconds += time_alone;
  counters->is_pipelined |= shared > 0;
  counters->is_alone |= strcmp (decision, "no-workers") == 0;
  FOR_EACH (refusal, refusals, LENGTH_OF (refusals))
    counters->is_declined |= strcmp (decision, *refusal) == 0;
}

static void
add_process (const char *path, struct loop *whole, struct counters *counts)
{
  struct input input = { .file_name = path };
  const struct input_node root = input_load (&input, nullptr, LARGEST_FILE);
  FOR_EACH_ITEM (record, input_require (root, "loops"))
    FOR_EACH_INSIDE (loop, whole)
      if (texts_equal (input_text (input_require (record, "name")),
                       loop->surveyed.shape))
        add_record (record, &counts[loop - whole]);
  SCOPED char *error = input_close (&input);
  if (error)
    warnx ("cannot read a process's statistics: %s", error);
}

struct counters *
read_counters (struct loop *whole)
{
  struct counters *counts = NEW (struct counters, whole->end - whole);
  SCOPED char *pattern = format_text ("%s/*", statistics_directory);
  glob_t files = {};
  glob (pattern, 0, nullptr, &files);
  FOR_EACH (path, files.gl_pathv, files.gl_pathc)
    add_process (*path, whole, counts);
  globfree (&files);
  return counts;
}

bool
is_timed (const struct counters *counters)
{
  return counters->is_pipelined
         || (!counters->is_declined && !counters->is_alone
             && counters->nanoseconds >= fewest_nanoseconds);
}

struct score
score_of (const struct counters *counts, const double *costs, unsigned count)
{
  struct score score = { .runs = 1, .speedup = 1 };
  double original = 0, taken = 0;
  for (unsigned index = 0; index < count; index++)
    if (is_timed (&counts[index]) && costs[index] > 0)
      {
        original += counts[index].iterations * costs[index];
        taken += counts[index].nanoseconds;
      }
    else if (counts[index].is_declined)
      score.result = RESULT_DECLINED;
  if (original > 0 && taken > 0)
    {
      score.result = RESULT_TIMED;
      score.speedup = original / taken;
      score.seconds = original * seconds_per_nanosecond;
      score.nanoseconds = costs[0];
    }
  return score;
}
