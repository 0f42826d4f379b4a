/* The phases that build a loop's dependence graph, in their order.  Each
   returns false if it has refused the loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/candidate.h"

namespace dswp
{

bool check_size (candidate &loop);
bool add_nodes (candidate &loop);
/* Data and control dependences.  */
bool add_scalar_edges (candidate &loop);
/* What keeps floating-point results the same to the last bit.  */
bool keep_rounding (candidate &loop);
/* Whether they are so in the current function however it is rearranged.  */
bool rounds_by_source_alone ();
/* See NODE_DENSE.  */
bool find_dense_nodes (candidate &loop);
/* Find footprints, and apply the remedies that no plan has to choose.  */
bool prepare_accesses (candidate &loop);
/* Where MADE would be if it were a variable of libc, such as errno, if that is
   known before the loop.  */
const footprint *place_if_scalar (candidate &loop, const access &made);
/* What leaves errno as the original would.  */
bool keep_errno (candidate &loop);
bool add_memory_edges (candidate &loop);

}
