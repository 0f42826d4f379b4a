/* A policy: learned values, which apply to any loop, and pins for named ones.
   docs/training.md describes its file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/choice/features.h"
#include "policy/choice/table.h"

/* All zero when empty, which leaves everything to the cost model.  */
struct policy
{
  struct vector weights;
  /* The thesis's values, or null.  */
  struct q_table *table;
  struct pin *pins;
  unsigned pin_count;
};

void policy_clear (struct policy *policy);

/* Take over PIN.  */
void policy_add_pin (struct policy *policy, struct pin pin);

/* The pin for the loop with this NAME and SHAPE, or else one with its name
   and no shape, or null.  */
const struct pin *policy_find_pin (const struct policy *policy,
                                   const char *name, const char *shape);

/* The first pin with this NAME, whatever its shape, or null.  */
const struct pin *policy_find_name (const struct policy *policy,
                                    const char *name);

/* Read the file at PATH into POLICY and return null.  Or leave POLICY empty
   and return "PATH:LINE: CAUSE", which the caller frees.  */
char *policy_read (const char *path, struct policy *policy);

/* Replace the file at PATH, or return false with errno set.  */
bool policy_write (const char *path, const struct policy *policy);
