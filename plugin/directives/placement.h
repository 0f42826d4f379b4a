/* Finding the loops and variables that directives are about.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_DIRECTIVES_PLACEMENT_H
#define DSWP_PLUGIN_DIRECTIVES_PLACEMENT_H

namespace dswp
{

/* An early pass: mark the loops of the current function that have one.  */
unsigned apply_directives ();

/* Whether the current function, or a loop in it, is off.  */
bool has_directives ();

}

#endif
