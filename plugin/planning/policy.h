/* The policy of this compilation, and its pins.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* Read the policy that the arguments of PLUGIN name, or else the default one.
   Return false after reporting an error.  */
bool load_policy (const char *plugin);

const policy &current_policy ();

/* Note which pins are for the loops of this function.  */
void review_pins ();

/* The pin of LOOP, or null.  One with a shape follows its loop through the
   file.  */
const pin *pin_of (const class loop *loop);

/* Say at PLACE that STALE is ignored, for REASON.  */
void ignore_pin (const pin *stale, location_t place,
                 const std::string &reason);

}
