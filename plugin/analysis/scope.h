/* Where local variables are in use.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/body.h"

namespace dswp
{

/* Whether STATEMENT names VARIABLE or takes its address.  */
bool mentions (gimple *statement, tree variable);

/* Whether the local VARIABLE is dead whenever an iteration of BODY begins or
   ends, and unknown outside it.  */
bool is_scoped_to_iteration (const loop_body &body, tree variable);

/* Whether nothing after BODY can read what it has left in VARIABLE.  */
bool is_dead_after (const loop_body &body, tree variable);

/* Whether BODY could use a copy of VARIABLE, since no pointer into that comes
   from outside.  */
bool can_be_private (const loop_body &body, tree variable);

/* Drop what has been learnt about the current function.  */
void forget_scopes ();

}
