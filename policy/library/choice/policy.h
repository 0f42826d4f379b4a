/* A policy: learned values, which apply to any loop, and pins for named ones.
   docs/training.md describes its file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/choice/features.h"
#include "policy/library/choice/table.h"

/* All zero when empty, which leaves everything to the cost model.  */
struct policy
{
  struct vector weights;
  /* The thesis's values, or null.  */
  struct q_table *table;
  struct pin *pins;
  unsigned pin_count;
  /* Of the file that it was read from.  */
  uint64_t digest;
};

void policy_clear (struct policy *policy);

/* A policy with copies of the learned values in VALUES, and of the pins in
   PINS unless that is null.  */
struct policy policy_combine (const struct policy *values,
                              const struct policy *pins);

/* The pin with this NAME and just this SHAPE, which may be null; or null.  */
const struct pin *policy_find_pin (const struct policy *policy,
                                   const char *name, const char *shape);

/* Read the file at PATH into POLICY and return null.  Or leave POLICY empty
   and return "PATH:LINE: CAUSE", which the caller frees.  */
char *policy_read (const char *path, struct policy *policy);

/* The policy in the document at ROOT, to be cleared even after an error.  */
struct policy policy_load (struct input_node root);

/* The text of POLICY's file, and its parts: the learned values, and one PIN as
   an item of a list.  The caller frees them.  */
char *policy_text (const struct policy *policy);
char *policy_values_text (const struct policy *policy);
char *policy_pin_text (const struct pin *pin);
