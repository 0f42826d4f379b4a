/* The bodies of the passes in this folder.  Each returns its TODO flags.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/pass.h"

namespace dswp
{

/* Give each loop that reads a stream a single latch.  */
unsigned join_latches ();

/* The main pass: pipeline the loops of the current function.  */
unsigned pipeline_loops ();

/* In a function that calls nothing but the runtime, keep in memory the values
   that must outlast those calls.  */
unsigned spill_around_runtime ();

}
