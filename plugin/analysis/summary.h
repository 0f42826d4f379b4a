/* Summaries of what functions do.  GCC compiles callees before their callers,
   so a summary is ready when a loop needs it, unless the two call each other.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_ANALYSIS_SUMMARY_H
#define DSWP_PLUGIN_ANALYSIS_SUMMARY_H

#include "plugin/analysis/behaviour.h"

namespace dswp
{

/* Summarize the current function.  Its loops must be ready for analysis.  */
void summarize_function ();

/* A pass that does so for a function that the loop passes will not see.  */
unsigned summarize_loopless_function ();

/* Whether the callee of CALL is known not to expose its argument INDEX.  */
bool summary_keeps_argument_hidden (gcall *call, unsigned index);

/* If the callee of CALL has a summary, add it to RESULT and return true.  */
bool examine_by_summary (gcall *call, behaviour *result);

}

#endif
