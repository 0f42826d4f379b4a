/* Finding the loops and variables that directives are about.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

namespace dswp
{

/* An early pass: mark the loops of the current function that have one.  */
unsigned apply_directives ();

/* Whether the current function, or a loop in it, is off.  */
bool has_directives ();

}
