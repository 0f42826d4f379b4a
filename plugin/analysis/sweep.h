/* Finding footprints.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/touch.h"

namespace dswp
{

/* Find in RESULT the footprint in LOOP of MADE, which happens in BLOCK.  If
   LOOP is the root, it is that of a call, in terms of the parameters.  */
bool find_footprint (class loop *loop, basic_block block, const touch &made,
                     footprint *result);

}
