/* The code in front of a loop that offers it to the runtime.  See
   runtime/abi.h.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/outline/outlined.h"

namespace dswp
{

/* Add that for each of LOOPS to the current function, and bring it up to date.
 */
void install_entries (std::deque<outlined_loop> &loops);

}
