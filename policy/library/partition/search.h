/* What the partitioners share: each offers cuts to a search, which keeps the
   best plan that is legal.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/partition/partition.h"

struct cut_search
{
  const struct dag *dag;
  const struct observer *observer;
  /* The best legal pipeline so far, or an empty plan, and its plan_score.  */
  struct plan best;
  double best_score;
  /* The same for the illegal ones.  */
  struct flaw flaw;
  double flawed_score;
};

void search_try_cut (struct cut_search *search, struct cut cut);

void partition_by_cost (struct cut_search *search);
void partition_straight (struct cut_search *search);
void partition_greedy (struct cut_search *search);
