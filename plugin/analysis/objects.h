/* Accesses that stay within the object at one pointer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/access.h"

namespace dswp
{

/* Whether ONE and OTHER miss each other whenever the root of WITNESS, a direct
   access that comes with them, has different values.  */
bool keep_to_object (const access &witness, const access &one,
                     const access &other);

}
