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

/* Take over PIN.  */
void policy_add_pin (struct policy *policy, struct pin pin);

/* The pin with this NAME and just this SHAPE, which may be null; or null.  */
const struct pin *policy_find_pin (const struct policy *policy,
                                   const char *name, const char *shape);

/* Read the file at PATH into POLICY and return null.  Or leave POLICY empty
   and return "PATH:LINE: CAUSE", which the caller frees.  */
char *policy_read (const char *path, struct policy *policy);

/* Read the document at ROOT into POLICY, which is to be cleared in any case.
 */
bool policy_load (struct input *input, const struct yaml_node_s *root,
                  struct policy *policy);

/* The text of POLICY's file, and its parts: the learned values, and one PIN as
   an item of a list.  The caller frees them.  */
char *policy_text (const struct policy *policy);
char *policy_values_text (const struct policy *policy);
char *policy_pin_text (const struct pin *pin);
