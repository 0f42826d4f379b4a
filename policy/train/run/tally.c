/* A loop on trial keeps its pipeline whatever that gains.  Its speedup is the
   original's time for the same iterations, over its time with guards and all.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/run/tally.h"
#include "policy/library/support/memory.h"
#include "policy/library/text/input.h"
#include "policy/train/run/workshop.h"
#include <err.h>

/* The runtime's reasons for leaving a loop that may be worth threads.  */
static const char *const refusals[]
    = { "guard-failed", "row-too-long", "machine-busy" };

constexpr double seconds_per_nanosecond = 1e-9;
/* The runtime calls no worker for less.  */
constexpr double fewest_nanoseconds = 2e6;

struct census
{
  struct loop *whole;
  /* For WHOLE and each loop in it.  */
  struct tally *tallies;
};

static bool
add_counters (struct input *input, const yaml_node_t *record,
              struct tally *tally)
{
  const char *decision;
  double sequential, pipelined, time, sequential_time;
  if (!input_require_text (input, record, "decision", &decision)
      || !input_require_number (input, record, "sequential_iterations",
                                &sequential)
      || !input_require_number (input, record, "pipelined_iterations",
                                &pipelined)
      || !input_require_number (input, record, "sequential_ns",
                                &sequential_time)
      || !input_require_number (input, record, "total_ns", &time))
    return false;
  tally->iterations += sequential + pipelined;
  tally->nanoseconds += time;
  tally->sequential_nanoseconds += sequential_time;
  tally->is_pipelined |= pipelined > 0;
  tally->is_alone |= strcmp (decision, "no-workers") == 0;
  for (unsigned index = 0; index < LENGTH_OF (refusals); index++)
    tally->is_declined |= strcmp (decision, refusals[index]) == 0;
  return true;
}

static void
add_record (struct input *input, const yaml_node_t *record,
            const struct census *census)
{
  const char *name;
  if (input_require_text (input, record, "name", &name))
    FOR_EACH_INSIDE (loop, census->whole)
      if (strcmp (name, loop->usual.shape) == 0
          && !add_counters (input, record,
                            &census->tallies[loop - census->whole]))
        return;
}

static void
add_process (const char *path, void *census)
{
  struct input input;
  const yaml_node_t *root = input_open (&input, path, LARGEST_FILE);
  const yaml_node_t *list
      = root ? input_require (&input, root, "loops") : nullptr;
  unsigned length = 0;
  if (list)
    input_list (&input, list, "loops", &length);
  for (unsigned index = 0; index < length && !input.error; index++)
    add_record (&input, input_item (&input, list, index), census);
  if (input.error)
    warnx ("cannot read a process's statistics: %s", input.error);
  free (input.error);
  input_release (&input);
}

struct tally *
read_tallies (const char *directory, struct loop *whole)
{
  struct census census
      = { whole, allocate_array (whole->end - whole, sizeof *census.tallies) };
  visit_files (directory, "*", add_process, &census);
  return census.tallies;
}

bool
is_timed (const struct tally *tally)
{
  return tally->is_pipelined
         || (!tally->is_declined && !tally->is_alone
             && tally->nanoseconds >= fewest_nanoseconds);
}

struct score
score_of (const struct tally *tallies, const double *costs, unsigned count)
{
  struct score score = { .runs = 1, .speedup = 1 };
  double original = 0, taken = 0;
  for (unsigned index = 0; index < count; index++)
    if (is_timed (&tallies[index]) && costs[index] > 0)
      {
        original += tallies[index].iterations * costs[index];
        taken += tallies[index].nanoseconds;
      }
    else if (tallies[index].is_declined)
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
