/* From chosen arms to a policy's pins.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/choice/policy.h"
#include "policy/train/space/loop.h"

/* A policy with copies of the learned values in SOURCE, and no pins.  */
struct policy values_of (const struct policy *source);

/* Add to POLICY a copy of each pin in SOURCE.  */
void copy_pins (struct policy *policy, const struct policy *source);

/* Add to POLICY the pins that it needs to make the choices in NEST, an
   outermost loop that was surveyed under the learned values of START; unless
   it has pins for that nest already.  */
void pin_nest (struct policy *policy, struct loop *nest,
               const struct policy *start);
