/* Pipelining recursive walks.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* Add the pass that gives each walk a twin, and has its callers call
   that.  */
void register_recursion (const char *plugin);

}
