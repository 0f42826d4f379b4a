/* Writing a policy into a file that its user may have written in too.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/choice/policy.h"

/* These exit with a message if PATH has something other than a policy.  */

/* The learned VALUES, with the pins at PATH that the trainer did not write, or
   that have been edited since.  */
struct policy with_user_pins (const struct policy *values, const char *path);

/* Put TRAINED in place of what the trainer last wrote at PATH, and keep the
   rest.  Return the number of the user's pins.  */
unsigned rewrite_policy (const char *path, const struct policy *trained);
