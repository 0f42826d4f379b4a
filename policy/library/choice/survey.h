/* How the plugin tells the trainer about a program's loops.  For each it puts
   into a directory the graph of each analysis that has a plan, and then a
   file that says what it chose.  Neither outlasts a training.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/choice/pin.h"

#define SURVEY_SUFFIX ".loop"

struct surveyed_loop
{
  /* The loop and what was chosen for it, with nothing left open.  */
  struct pin pin;
  /* The shape of the loop around it, or null.  No two loops have one shape,
     since their names are part of it.  */
  char *parent;
  /* Its shape for a policy, which does not depend on where it stands.  */
  char *portable_shape;
  /* Whether the policy of the survey has a pin for it.  */
  bool is_pinned;
};

/* These return false, with errno set, if a file cannot be written.  */
bool survey_write_graph (const char *directory, const char *shape,
                         enum analysis analysis,
                         const struct loop_graph *graph);
bool survey_write_loop (const char *directory,
                        const struct surveyed_loop *seen);

/* These return null, or an error that the caller frees.  A graph that was not
   written is empty.  */
char *survey_read_graph (const char *directory, const char *shape,
                         enum analysis analysis, struct loop_graph *graph);
char *survey_read_loop (const char *path, struct surveyed_loop *seen);
