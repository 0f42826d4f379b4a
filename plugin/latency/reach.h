/* How far a stream of indices may be read ahead.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/body.h"

namespace dswp
{

/* The furthest address, in the same array, that LOAD of BODY is known to come
   to by steps of STEP bytes; or null.  It is in terms of values that stay the
   same in the loop of LOAD, and may itself load.  */
tree last_address (const loop_body &body, gimple *load, HOST_WIDE_INT step);

}
