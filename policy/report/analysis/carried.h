/* The dependences that cross the iterations of a loop, and what each means for
   running those side by side.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/report/analysis/profile.h"

/* In order of rising harm.  */
enum nature
{
  /* Iterations use the same storage, but no value passes through it.  */
  NATURE_SCRATCH,
  NATURE_REDUCTION,
  NATURE_RARE,
  NATURE_SERIAL,
  NATURE_COUNT
};

struct carried
{
  /* For one in a register, this is made up.  */
  struct fact fact;
  bool is_in_register;
  enum nature nature;
  /* What the source calls its variable.  */
  const char *name;
  /* What the pragma does about that, or null.  */
  const struct treatment *treatment;
  /* Whether a private clause can do away with it; and whether, failing that,
     the pragma would drop it.  */
  bool is_cured_by_clause, is_dropped;
  /* Whether what it leaves behind is read.  */
  bool is_used_later;
};

/* Whether the plugin gives each iteration its own variable for CARRIED.  */
static inline bool
is_private (const struct carried *carried)
{
  return carried->treatment
         && (carried->treatment->is_private || carried->treatment->is_named);
}

static inline bool
is_shared_scratch (const struct carried *carried)
{
  return carried->nature == NATURE_SCRATCH && !is_private (carried);
}

struct carried_set
{
  /* The most harmful come first.  */
  struct carried *members;
  unsigned count;
  /* A read that shows a variable of the loop's private clause to hold a value
     from outside an iteration, or null.  */
  const struct fact *leak;
  /* A branch that ends the loop as its work decides, or 0.  */
  unsigned open_exit;
};

struct carried_set find_carried (unsigned loop);

/* The variable that FACT is about, as the source spells it.  */
const char *variable_name_of (const struct fact *fact);

extern const char *const nature_names[NATURE_COUNT];
extern const char *const relation_names[DSWP_CALLS];
