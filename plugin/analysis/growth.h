/* Counters that only ever rise, such as the length of an output.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/evolutions.h"

namespace dswp
{

/* If PHI, in the header of a counted loop, is such a counter, return the most
   that it rises in all, as known before that loop.  Otherwise return null.  */
tree total_growth (const evolutions &known, gphi *phi);

}
