/* What statements cost, and how often they run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

enum operation operation_of (gimple *statement);

/* How often BLOCK runs in one iteration of LOOP, or in one call of the
   function if LOOP is the root.  */
double frequency_in (class loop *loop, basic_block block);

/* Whether LOOP is known to make few enough iterations to wait for.  */
bool is_short (class loop *loop);

}
