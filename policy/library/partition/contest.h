/* What the partitioners share: each enters cuts in a contest, which keeps the
   best plan that is legal.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/partition/partition.h"

struct contest
{
  const struct planner *planner;
  const struct observer *observer;
  /* The best legal pipeline so far, or an empty plan, and its score.  */
  struct plan best;
  double best_score;
  /* The same for the illegal ones.  */
  struct flaw flaw;
  double flawed_score;
};

/* A score is an estimated speedup, weighted toward few threads.  */
void contest_enter (struct contest *contest, struct cut cut);

void partition_by_cost (struct contest *contest);
void partition_straight (struct contest *contest);
void partition_greedy (struct contest *contest);
