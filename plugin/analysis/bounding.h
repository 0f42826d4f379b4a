/* Finding footprints.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/evolutions.h"
#include "plugin/analysis/touch.h"

namespace dswp
{

/* The footprint in LOOP of MADE, which happens in BLOCK, going by what is
   KNOWN.  If LOOP is the root, it is that of a call, in terms of the
   parameters.  */
std::optional<footprint> find_footprint (const evolutions &known,
                                         class loop *loop, basic_block block,
                                         const touch &made);

}
