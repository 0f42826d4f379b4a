/* Copying a loop's body into a stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/outline/outlined.h"

namespace dswp
{

/* Complete the current function, from its block FIRST on, with the loop of
   STAGE.  If LOOKS_AHEAD, that prefetches what it sees coming.  */
void copy_body (outlined_loop &loop, unsigned stage, basic_block first,
                bool looks_ahead);

}
