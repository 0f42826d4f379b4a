/* Running each scenario of a test in a process of its own, since the runtime
   reads its environment once and keeps its workers.  To repeat just one:

       DSWP_THREADS=3 testsuite/runtime/stops late_exits

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/runtime/support/expect.h"
#include <sys/types.h>

struct scenario
{
  const char *name;
  void (*run) (void);
  /* It runs once in each of these, up to a null.  An environment is a list
     of assignments with semicolons between them.  */
  const char *const *environments;
};

#define SCENARIO(function, environments) { #function, function, environments }

/* Teams of 2, 3 and 8; those and the caller alone, with some fixed block
   sizes; and no settings at all.  */
extern const char *const with_workers[];
extern const char *const with_any_team[];
extern const char *const with_defaults[];

/* Each test defines this, ending in an entry without a name.  */
extern const struct scenario scenarios[];

/* Run the scenario NAME in ENVIRONMENT, and return whether it passed.  */
bool scenario_passes (const char *name, const char *environment);

/* End this scenario under an emulator, since the rest needs one that has
   FEATURE.  */
void emulators_lack (const char *feature);

/* Like fork, but the child does not outlive its parent.  */
pid_t fork_child (void);

/* Wait for CHILD, and return whether it exited with success.  */
bool child_succeeds (pid_t child);

/* The number in the environment variable NAME, which must be set.  */
unsigned long number_in (const char *name);

/* The threads that this process has.  */
unsigned living_threads (void);
