/* Loops that threads cannot help, but prefetching may.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/candidate.h"

namespace dswp
{

/* ALL has a function's loops, each before those inside it.  For some of the
   refused ones, add a candidate that only prefetches.  */
void prefetch_refused_loops (auto_delete_vec<candidate> &all);

}
