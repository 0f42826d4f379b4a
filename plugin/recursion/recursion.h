/* Pipelining recursive walks.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_RECURSION_RECURSION_H
#define DSWP_PLUGIN_RECURSION_RECURSION_H

#include "plugin/gcc.h"

namespace dswp
{

/* Add the pass that gives each heavy walk a twin, and has its callers call
   that.  */
void register_recursion (const char *plugin);

/* Note that LOOP of the current function has been pipelined.  If it is the
   loop of a twin, that twin now runs it instead of calling the original.  */
void note_pipelined (const class loop *loop);

}

#endif
