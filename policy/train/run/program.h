/* A program in training: building it, and running it against its baseline.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/run/options.h"
#include "policy/train/run/workspace.h"
#include "policy/train/space/loop.h"

struct program
{
  const struct commands *commands;
  /* The learned values and the user's pins that it is built with, until the
     final check.  */
  const struct policy *start;
  /* Its loops; see read_loops.  */
  struct loop *whole;
  /* A digest of all that its measurements depend on.  */
  char *key;
  /* A digest of the baseline's output.  */
  uint64_t output;
  /* The most seconds that a build and a run may take.  */
  double build_limit;
  double run_limit;
  /* Each trial's speedup, over the loops that it timed.  */
  double *curve;
  unsigned trial_count;
  /* The final check's seconds for a run by default and as trained, or 0.  */
  double default_seconds;
  double trained_seconds;
  bool is_rejected;
};

/* Build and run the baseline of COMMANDS, and survey the loops as START has
   them.  Exit with a message if any of that fails.  */
struct program open_program (const struct commands *commands,
                             const struct policy *start);

/* Build PROGRAM for PURPOSE with POLICY; or run it, if IS_ALONE on one thread.
   Return RESULT_TIMED if all is well.  */
enum result build_program (const struct program *program, enum purpose purpose,
                           const struct policy *policy);
enum result run_program (const struct program *program, bool is_alone);

/* How long the last of those took.  */
double last_seconds (void);

/* Say that WHO had the bad RESULT, and pass on the command's message.  */
void report_failure (const char *who, enum result result);
