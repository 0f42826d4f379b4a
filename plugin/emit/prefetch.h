/* Prefetching what a walk has found and will visit later.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_EMIT_PREFETCH_H
#define DSWP_PLUGIN_EMIT_PREFETCH_H

#include "plugin/emit/frame.h"

namespace dswp
{

/* If STATEMENT of the loop puts aside a node that it has reached from another,
   as on the stack of a tree walk, add a prefetch of that node to CODE.  */
void prefetch_pending_node (stage_frame &frame, const emitter &code,
                            gimple *statement);

}

#endif
