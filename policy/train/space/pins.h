/* From chosen arms to a policy's pins.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/choice/policy.h"
#include "policy/train/space/loop.h"

/* A policy with copies of the learned values in SOURCE, and no pins.  */
struct policy values_of (const struct policy *source);

/* Add to POLICY the pins that make the choices in NEST, an outermost loop;
   unless it has pins for that nest already.  */
void pin_nest (struct policy *policy, struct loop *nest);

/* Give each loop in WHOLE that has no pin, but the name of one, a pin that
   settles nothing.  The plugin would take such a copy for an edited loop.  */
void pin_copies (struct policy *policy, struct loop *whole);

/* Whether the learned values of two policies disagree on a loop of NEST.  */
bool is_swayed (struct loop *nest, const struct policy *before,
                const struct policy *after);
