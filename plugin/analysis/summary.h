/* Summaries of what functions do.  GCC compiles callees before their callers,
   so a summary is ready when a loop needs it, unless the two call each other.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/behaviour.h"

namespace dswp
{

/* Pointers and extents are in terms of the PARM_DECLs in PARAMETERS.  */
struct function_summary : behaviour
{
  auto_vec<tree> parameters;
  /* Those of them that it exposes.  See exposure.h.  */
  auto_vec<tree> exposed;
  bool is_finished = false;
};

/* Make the summary of the current function, whose loops must be ready for
   analysis.  */
void summarize_function ();

/* A pass that does so for a function that the loop passes will not see.  */
unsigned summarize_loopless_function ();

/* An empty summary, which is now that of FUNCTION.  */
function_summary *new_summary (tree function);

/* The function that CALL is sure to reach, or null.  */
tree definite_callee (gcall *call);

/* Whether the callee of CALL is known not to expose its argument INDEX.  */
bool summary_keeps_argument_hidden (gcall *call, unsigned index);

/* If the callee of CALL has a summary, add it to RESULT and return true.  */
bool examine_by_summary (gcall *call, behaviour *result);

}
