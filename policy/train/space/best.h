/* Comparing arms, within a loop and across a nest.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/space/loop.h"

/* The sequential time of some loops, and how much of it their arms save.  */
struct yield
{
  double seconds;
  double saved;
};

double speedup_of (struct yield yield);

/* The yield of LOOP with ARM, which may be null.  */
struct yield yield_of_arm (const struct loop *loop, const struct arm *arm);

/* The yield of LOOP and those in it, with their chosen arms.  */
struct yield yield_of (struct loop *loop);

/* For LOOP and those in it, choose the arms of the default policy; or the best
   measured ones, where those are clearly better.  */
void choose_presets (struct loop *loop);
void choose_best (struct loop *loop);
/* Here, better means saving more than the share MARGIN of the time.  */
void choose_best_by (struct loop *loop, double margin);

/* Whether what is chosen for LOOP or one in it is not the default.  */
bool is_changed (struct loop *loop);

/* The highest speedup measured of an arm of LOOP, or 1 if that is more.  */
double best_speedup (const struct loop *loop);
