/* The static data of a pipelined loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/emit/layout.h"

namespace dswp
{

/* Outline the stages of LAYOUT, and return the struct dswp_loop for them.  */
tree make_descriptor (pipeline_layout &layout);

/* A new gate: the word by which the runtime turns entries away.  */
tree make_gate ();

/* Whether all threads have the same one.  */
bool gate_is_shared ();

}
