/* The loops of a program, and the ways in which each could be run.

   A *scheme* is a legal plan.  An *arm* is a scheme with a block size, and
   with or without prefetching.  A trial chooses an arm for some loops, no two
   of which are nested, and leaves the rest sequential.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/choice/policy.h"
#include "policy/library/support/memory.h"

enum result : unsigned
{
  /* The loop did not run, or too briefly for threads.  */
  RESULT_IDLE,
  /* It ran, but its guard failed or no worker came.  */
  RESULT_DECLINED,
  RESULT_TIMED,
  /* From here on, something was wrong with the trial.  */
  RESULT_UNBUILT,
  RESULT_FAILED,
  RESULT_DIFFERED,
  RESULT_HUNG
};

/* What a trial found out about one arm, in its best run.  Unless it was timed,
   the speedup is 1 and the times are 0.  */
struct score
{
  enum result result;
  unsigned runs;
  double speedup;
  /* The sequential time of all iterations, and of one.  */
  double seconds;
  double nanoseconds;
};

struct scheme
{
  /* Its analysis and recipe, and the plan in words.  */
  struct pin pin;
  uint64_t signature;
  struct vector features;
  /* What has been learned about this plan alone.  */
  double bias;
  /* Whether a program with it has given a wrong result.  */
  bool is_suspect;
};

struct arm
{
  struct scheme *scheme;
  enum grain grain;
  bool prefetch;
  /* Whether it is among those that a search ranges over.  */
  bool is_offered;
  /* The trials that have measured it, and the last one's score.  */
  unsigned visits;
  struct score score;
};

/* Loops are kept in an array, each followed by those inside it.  */
struct loop
{
  /* Its name and shape, and what the default policy does with it.  */
  struct pin surveyed;
  /* Its shape in a policy.  */
  char *portable_shape;
  /* The first loop that is neither this one nor inside it.  */
  struct loop *end;
  /* Empty for an analysis that has no plan.  */
  struct loop_graph graphs[ANALYSIS_COUNT];
  struct arm **arms;
  unsigned arm_count;
  /* The arms of the default policy and of the present trial, or null.  */
  struct arm *default_arm;
  struct arm *chosen;
  /* Whether a sound trial has had an arm of it, and whether it has ever run
     for long enough to matter.  */
  bool is_tried;
  bool is_live;
  /* The first score in the log that timed it.  Its times stand for the loop's.
   */
  struct score reference;
  /* What has been learned about this loop alone.  */
  struct vector weights;
  /* The steps by which the thesis's learner cut it for the present trial.  */
  struct episode episode;
};

#define FOR_EACH_INSIDE(inner, outer)                                         \
  for (struct loop * (inner) = (outer) + 1; (inner) != (outer)->end; (inner)++)

#define FOR_EACH_CHILD(child, parent)                                         \
  for (struct loop * (child) = (parent) + 1; (child) != (parent)->end;        \
       (child) = (child)->end)

/* Those that have a chosen arm, and are in no other that has.  */
#define FOR_EACH_CHOSEN(inner, outer)                                         \
  for (struct loop * (inner) = first_chosen ((outer) + 1, outer);             \
       (inner) != (outer)->end; (inner) = first_chosen ((inner)->end, outer))

struct loop *first_chosen (struct loop *from, const struct loop *outer);

/* The loops of the survey in DIRECTORY, inside one that stands for the whole
   program; or null if it has none.  Those that the user has pinned, and those
   around them, get no arms.  */
struct loop *read_loops (const char *directory);

/* Give LOOP, whose graphs have been read, its arms.  */
void offer_arms (struct loop *loop);

/* The plain arm for RECIPE under ANALYSIS, which is added if it is new; or
   null if that is no legal pipeline.  */
struct arm *arm_for_recipe (struct loop *loop, enum analysis analysis,
                            const struct recipe *recipe);

/* The pin that gives LOOP this ARM, or leaves it sequential if that is null.
   The caller releases it.  */
struct pin pin_for_arm (const struct loop *loop, const struct arm *arm);

/* Whether a trial of ARM would tell something new about LOOP.  */
bool needs_trial (const struct loop *loop, const struct arm *arm);

/* Whether that holds, and a search may choose it.  */
bool is_open (const struct loop *loop, const struct arm *arm);

/* Take in SCORE, from a trial of the chosen arm of LOOP.  */
void record_score (struct loop *loop, struct score score);
