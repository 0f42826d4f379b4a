/* The files that -fplugin-arg-dswp-dump writes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/candidate.h"

namespace dswp
{

/* Write the graph and plan of LOOP, if it has a graph and dumps are on.  */
void dump_loop (const candidate &loop);

}
