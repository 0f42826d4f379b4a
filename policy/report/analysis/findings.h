/* What the report has to say, before it is put into a format.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/report/analysis/units.h"

/* For a loop, a later one leaves less freedom.  */
enum pattern
{
  /* The loop never made a second iteration.  */
  PATTERN_NONE,
  PATTERN_DO_ALL,
  PATTERN_REDUCTION,
  PATTERN_PIPELINE,
  /* It ran code that was not watched.  */
  PATTERN_UNKNOWN,
  PATTERN_SERIAL,
  PATTERN_TASKS,
  PATTERN_COUNT
};

enum ruling
{
  RULING_PIPELINED,
  /* Only dependences that never occurred keep it from being pipelined.  */
  RULING_UNPROVEN,
  /* Its iterations share scratch storage that no clause can name.  */
  RULING_SHARED_SCRATCH,
  /* The plugin has another reason.  */
  RULING_DECLINED,
  RULING_RARE,
  RULING_SERIAL,
  RULING_UNKNOWN,
  RULING_COUNT
};

/* About one loop of the source, or one set of tasks.  */
struct finding
{
  /* The loop, or of its copies the one that decides; or the first task.  */
  unsigned point;
  enum pattern pattern;
  enum ruling ruling;
  /* Over all copies.  */
  double share, entries, iterations;
  struct carried_set carried;
  /* The dependence, or the unwatched call, that the ruling rests on.  */
  const struct carried *blocker;
  unsigned unwatched;
  /* What shows its pragma to be false, or null.  */
  const struct fact *disproof;
  /* The variables for a private clause.  */
  const struct treatment **privates;
  unsigned private_count;
  unsigned *tasks, task_count;
  struct units units;
  /* How much faster it could be, and the program with it.  */
  double speedup, gain;
  /* What DSWP_STATS tells about it, or null; and whether threads were used. */
  const char *history;
  bool stayed_sequential;
};

struct findings
{
  unsigned threads;
  /* The hot loops and those whose pragma is false, by falling share.  */
  struct finding *loops;
  /* By falling gain.  */
  struct finding *suggestions;
  unsigned loop_count, suggestion_count;
};

/* The part of the program's time that FOUND would save.  */
static inline double
saving_of (const struct finding *found)
{
  return found->share * (1 - 1 / found->speedup);
}

/* The loops that took at least LEAST_SHARE of the time, judged for THREADS. */
struct findings judge_loops (unsigned threads, double least_share);

/* Add to FINDINGS what the DSWP_STATS file at PATH says, or exit.  */
void add_history (struct findings *findings, const char *path);

/* Find the tasks, and rank them with the loops that could gain.  */
void rank_suggestions (struct findings *findings);

/* Add to the suggestions the calls and loops that could run side by side.  */
void find_tasks (struct findings *findings);
