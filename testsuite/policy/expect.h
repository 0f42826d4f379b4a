/* What the test programs of policy/ share.  Each prints one line for each
   behaviour, "PASS: NAME" or "FAIL: NAME: WHY".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

/* Say whether the behaviour NAME HOLDS, and if not, why.  */
void expect (bool holds, const char *name, const char *why_format, ...)
    __attribute__ ((format (printf, 3, 4)));

enum outcome
{
  /* The graph has nothing to try the property on.  */
  OUTCOME_VACUOUS,
  OUTCOME_HOLDS,
  OUTCOME_BROKEN
};

static inline enum outcome
outcome_of (bool holds)
{
  return holds ? OUTCOME_HOLDS : OUTCOME_BROKEN;
}

struct loop_graph;
typedef enum outcome property (struct loop_graph *graph, const void *argument);

/* Try CHECK, with ARGUMENT, on the random graph of each seed from 1 up, or of
   $SEED alone.  It must never be broken, and not nearly always vacuous.  */
void expect_of_all_graphs (const char *name, property *check,
                           const void *argument);

/* What main returns.  */
int exit_status (void);
