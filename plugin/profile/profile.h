/* Profiling builds.  Each function is analysed as in an ordinary build, so
   that the profile can say what that would do; but it is then instrumented
   instead of pipelined.  By this point GCC has put in registers all that it
   can, so only the accesses that are left need to be watched.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/planning/decision.h"

namespace dswp
{

void register_profiling (const char *plugin);

/* Instrument the current function, whose loops have been PLANNED for.  */
unsigned profile_function (std::span<const loop_decision> planned);

}
