/* Reading a survey into a tree of loops, and keeping their scores.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/space/loop.h"
#include "policy/library/choice/survey.h"
#include "policy/library/support/memory.h"
#include "policy/train/run/workshop.h"
#include <err.h>
#include <stdlib.h>
#include <string.h>

/* A loop looks idle while one in its caller has the threads, so an arm of a
   live loop gets this many chances.  */
constexpr int MOST_VISITS = 3;

struct survey
{
  const char *directory;
  struct surveyed_loop *sightings;
  unsigned count;
};

static void
insist (const char *error)
{
  if (error)
    errx (EXIT_FAILURE, "%s", error);
}

static void
add_sighting (const char *path, void *data)
{
  struct survey *survey = data;
  survey->sightings = grow_array (survey->sightings, survey->count,
                                  sizeof *survey->sightings);
  insist (survey_read_loop (path, &survey->sightings[survey->count++]));
}

static int
compare_names (const void *left, const void *right)
{
  const struct pin *first = &((const struct surveyed_loop *)left)->pin;
  const struct pin *second = &((const struct surveyed_loop *)right)->pin;
  const int order = strverscmp (first->loop, second->loop);
  return order ? order : strcmp (first->shape, second->shape);
}

static bool
is_inside (const struct surveyed_loop *seen, const char *shape)
{
  return shape && seen->parent ? strcmp (seen->parent, shape) == 0
                               : shape == seen->parent;
}

/* Whether the user has pinned SEEN or a loop in it.  */
static bool
is_settled (const struct survey *survey, const struct surveyed_loop *seen)
{
  for (unsigned index = 0; index < survey->count; index++)
    if (is_inside (&survey->sightings[index], seen->pin.shape)
        && is_settled (survey, &survey->sightings[index]))
      return true;
  return seen->is_pinned;
}

/* Put behind OUTER the loops of SURVEY that are inside it, but for pipelines
   that are settled.  */
static void
add_inner_loops (const struct survey *survey, struct loop *outer)
{
  const char *shape = outer->usual.shape;
  outer->end = outer + 1;
  for (unsigned index = 0; index < survey->count; index++)
    {
      const struct surveyed_loop *seen = &survey->sightings[index];
      if (!is_inside (seen, shape))
        continue;
      const bool is_free = !is_settled (survey, seen);
      if (!is_free && seen->pin.recipe.cut)
        continue;
      struct loop *loop = outer->end;
      loop->usual = seen->pin;
      loop->portable_shape = seen->portable_shape;
      for (unsigned kind = 0; kind < ANALYSIS_COUNT && !seen->is_pinned;
           kind++)
        insist (survey_read_graph (survey->directory, seen->pin.shape, kind,
                                   &loop->graphs[kind]));
      if (is_free)
        offer_arms (loop);
      add_inner_loops (survey, loop);
      outer->end = loop->end;
    }
}

struct loop *
read_loops (const char *directory)
{
  struct survey survey = { .directory = directory };
  visit_files (directory, "*" SURVEY_SUFFIX, add_sighting, &survey);
  if (!survey.count)
    return nullptr;
  qsort (survey.sightings, survey.count, sizeof *survey.sightings,
         compare_names);
  struct loop *whole = allocate_array (survey.count + 1, sizeof *whole);
  add_inner_loops (&survey, whole);
  for (unsigned index = 0; index < survey.count; index++)
    free (survey.sightings[index].parent);
  free (survey.sightings);
  return whole;
}

struct loop *
first_chosen (struct loop *from, const struct loop *outer)
{
  while (from != outer->end && !from->chosen)
    from++;
  return from;
}

bool
needs_trial (const struct loop *loop, const struct arm *arm)
{
  return !arm->visits
         || (arm->score.result == RESULT_IDLE && loop->is_live
             && arm->visits < MOST_VISITS);
}

/* Whether ARM has a block size of its own.  */
static bool
has_new_block (const struct loop *loop, const struct arm *arm)
{
  const double nanoseconds = loop->reference.nanoseconds;
  return loop->is_live && nanoseconds > 0
         && block_for_grain (arm->grain, nanoseconds)
                != block_for_grain (arm->grain - 1, nanoseconds);
}

bool
is_open (const struct loop *loop, const struct arm *arm)
{
  return arm->is_offered && (loop->is_live || !loop->is_tried)
         && needs_trial (loop, arm) && !arm->scheme->is_suspect
         && (arm->grain == GRAIN_AUTOMATIC || has_new_block (loop, arm));
}

void
record_score (struct loop *loop, struct score score)
{
  struct arm *arm = loop->chosen;
  arm->visits++;
  arm->score = score;
  arm->scheme->is_suspect
      |= score.result == RESULT_FAILED || score.result == RESULT_DIFFERED;
  loop->is_tried |= score.result <= RESULT_TIMED;
  loop->is_live
      |= score.result == RESULT_DECLINED || score.result == RESULT_TIMED;
}
