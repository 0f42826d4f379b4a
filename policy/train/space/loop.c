/* Reading a survey into a tree of loops, and keeping their scores.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/space/loop.h"
#include "policy/library/choice/survey.h"
#include <err.h>
#include <glob.h>

/* A loop looks idle while one in its caller has the threads, so an arm of a
   live loop gets this many chances.  */
constexpr int MOST_VISITS = 3;

struct survey
{
  const char *directory;
  struct surveyed_loop *loops;
  unsigned count;
};

static void
insist (const char *error)
{
  if (error)
    errx (EXIT_FAILURE, "%s", error);
}

static int
compare_names (const void *left, const void *right)
{
  const struct pin *first = &((const struct surveyed_loop *)left)->pin;
  const struct pin *second = &((const struct surveyed_loop *)right)->pin;
  const int order = strverscmp (first->loop, second->loop);
  return order ? order : strcmp (first->shape, second->shape);
}

/* Whether the user has pinned SEEN or a loop in it.  */
static bool
is_settled (const struct survey *survey, const struct surveyed_loop *seen)
{
  FOR_EACH (inner, survey->loops, survey->count)
    if (texts_equal (inner->parent, seen->pin.shape)
        && is_settled (survey, inner))
      return true;
  return seen->is_pinned;
}

/* Put behind OUTER the loops of SURVEY that are inside it, but for pipelines
   that are settled.  */
static void
add_inner_loops (const struct survey *survey, struct loop *outer)
{
  outer->end = outer + 1;
  FOR_EACH (seen, survey->loops, survey->count)
    {
      if (!texts_equal (seen->parent, outer->surveyed.shape))
        continue;
      const bool is_free = !is_settled (survey, seen);
      if (!is_free && seen->pin.recipe.cut)
        continue;
      struct loop *loop = outer->end;
      loop->surveyed = seen->pin;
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
  SCOPED char *pattern = format_text ("%s/*" SURVEY_SUFFIX, directory);
  glob_t files;
  if (glob (pattern, 0, nullptr, &files) != 0)
    return nullptr;
  struct survey survey
      = { directory, NEW (struct surveyed_loop, files.gl_pathc),
          files.gl_pathc };
  for (unsigned index = 0; index < survey.count; index++)
    insist (survey_read_loop (files.gl_pathv[index], &survey.loops[index]));
  globfree (&files);
  SORT (survey.loops, survey.count, compare_names);
  struct loop *whole = NEW (struct loop, survey.count + 1);
  add_inner_loops (&survey, whole);
  FOR_EACH (seen, survey.loops, survey.count)
    free (seen->parent);
  free (survey.loops);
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
