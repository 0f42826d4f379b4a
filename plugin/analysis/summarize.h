/* Making the summary of the current function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

namespace dswp
{

/* Its loops must be ready for analysis.  */
void summarize_function ();

/* A pass that does so for a function that the loop passes will not see.  */
unsigned summarize_loopless_function ();

}
