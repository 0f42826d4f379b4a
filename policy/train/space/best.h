/* Comparing arms, within a loop and across a nest, and pinning those chosen.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/space/loop.h"

/* The sequential time of some loops, and how much of it their arms save.  */
struct saving
{
  double seconds;
  double saved;
};

double speedup_of (struct saving saving);

/* The saving of LOOP with ARM, which may be null.  */
struct saving saving_of_arm (const struct loop *loop, const struct arm *arm);

/* The saving of LOOP and those in it, with their chosen arms.  */
struct saving saving_of (struct loop *loop);

/* To replace the default, a choice must save this share of its time.  */
constexpr double required_saving = 0.03;

/* For LOOP and those in it, choose the arms of the default policy; or the best
   measured ones, where those save more than the share MARGIN of the time.  */
void choose_defaults (struct loop *loop);
void choose_best (struct loop *loop, double margin);

/* Whether what is chosen for LOOP or one in it is not the default.  */
bool is_changed (struct loop *loop);

/* Add to POLICY the pins that it needs to make the choices in NEST, an
   outermost loop that was surveyed under the learned values of START; unless
   it has pins for that nest already.  */
void pin_nest (struct policy *policy, struct loop *nest,
               const struct policy *start);

/* The highest speedup measured of an arm of LOOP, or 1 if that is more.  */
double best_speedup (const struct loop *loop);
