/* Telling whether a loop is still the one that was trained.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc.h"

namespace dswp
{

/* A digest of the names and statements of LOOP and the loops around it.  It
   does not depend on -g, or on the numbers of SSA names and blocks.  */
std::string shape_of (const class loop *loop);

}
