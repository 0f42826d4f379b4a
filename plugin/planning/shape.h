/* Telling whether a loop is still the one that was trained.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* A digest of the names and statements of LOOP and the loops around it, as if
   they all stood SHIFT lines further down.  It does not depend on -g, or on
   the numbers of SSA names and blocks.  */
std::string shape_of (const class loop *loop, int shift = 0);

/* Likewise, but with the names of their source functions in place of their
   own, so that it stays when lines move.  */
std::string portable_shape_of (const class loop *loop);

}
