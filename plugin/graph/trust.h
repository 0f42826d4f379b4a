/* What "#pragma dswp independent" changes in the graph of a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/access.h"

namespace dswp
{

struct candidate;

/* Whether the user's word does away with the dependences, none of which is
   certain, that ONE and OTHER may have from one iteration to another.  */
bool is_taken_on_trust (const candidate &loop, const access &one,
                        const access &other);

/* Whether STORE could change what LOAD reads from a fixed place only by a
   dependence that the user has ruled out.  */
bool is_trusted_invariant (const loop_body &body, const access &load,
                           const access &store);

/* Whether BODY could use a copy of VARIABLE, if its clause named that; and
   whether it does both.  */
bool can_be_private (const loop_body &body, tree variable);
bool is_private_by_clause (const loop_body &body, tree variable);

/* Whether the thread-local VARIABLE is named in some private clause.  A callee
   that uses it is then bound to the calling thread loop by loop, here.  */
bool is_thread_scratch (tree variable);

/* Let each thread use its own of the thread-local variables that the clause of
   LOOP names.  Refuse the loop if some named variable is not private now.  */
bool honour_private_clause (candidate &loop);

/* Whether the stages of LOOP use their thread's VARIABLE, not the caller's. */
bool is_each_threads_own (const candidate &loop, tree variable);

}
