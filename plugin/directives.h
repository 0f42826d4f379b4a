/* What users can write in their source: "#pragma dswp off" and the attribute
   "no_dswp".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_DIRECTIVES_H
#define DSWP_PLUGIN_DIRECTIVES_H

#include "plugin/gcc.h"

namespace dswp
{

void register_directives (const char *plugin);

/* An early pass: mark the loops of the current function that are off.  */
unsigned apply_directives ();

/* Whether the current function, or a loop in it, is off.  */
bool has_directives ();

bool is_switched_off (const class loop *loop);

/* Remove the marks, before the vectorizer can see them.  */
void clear_directives ();

}

#endif
