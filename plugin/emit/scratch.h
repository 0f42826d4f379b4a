/* Moving a stage's accesses into its thread's copy of a scratch area.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_EMIT_SCRATCH_H
#define DSWP_PLUGIN_EMIT_SCRATCH_H

#include "plugin/emit/frame.h"

namespace dswp
{

/* Adjust COPY, the translation of ORIGINAL, which is about to join CODE.  */
void move_into_scratch (stage_frame &frame, const emitter &code,
                        gimple *original, gimple *copy);

}

#endif
