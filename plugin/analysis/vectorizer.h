/* What GCC's loop vectorizer, which runs next, may do to the plain build.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* False only if CYCLE is sure to stay scalar.  */
bool may_be_vectorized (class loop *cycle);

}
