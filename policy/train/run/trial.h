/* The learners' environment.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/run/program.h"

/* Give each chosen arm of PROGRAM its score: the one that it has, the one in
   the log, or else a new one.  Return whether that took a build.  */
bool make_trial (struct program *program);

/* Build PROGRAM with POLICY and without, and note whether it then fails
   to be faster, or right.  */
void check_program (struct program *program, const struct policy *policy);
