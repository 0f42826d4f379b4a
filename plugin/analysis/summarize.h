/* Making the summary of the current function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_ANALYSIS_SUMMARIZE_H
#define DSWP_PLUGIN_ANALYSIS_SUMMARIZE_H

namespace dswp
{

/* Its loops must be ready for analysis.  */
void summarize_function ();

/* A pass that does so for a function that the loop passes will not see.  */
unsigned summarize_loopless_function ();

}

#endif
