/* What the functions of libm and libstdc++, and GCC's built-in ones, do.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/behaviour.h"

namespace dswp
{

/* If CALL is of such a function and can be moved, add to RESULT what it does,
   and return true.  */
bool examine_library_call (gcall *call, behaviour *result);

/* Whether CALL, which may be null, returns the address of errno.  */
bool is_errno_location (const gcall *call);

/* Whether CALL, though declared const or pure, looks at its frame or at state
   that the runtime moves between threads.  */
bool reads_thread_state (const gcall *call);

/* Whether STATEMENT computes in decimal floating point.  Its rounding mode and
   flags are thread-local variables of libgcc, which the runtime cannot reach.
 */
bool uses_decimal_state (const gimple *statement);

/* Whether STATEMENT takes or returns stack space.  */
bool manages_stack (const gimple *statement);

}
