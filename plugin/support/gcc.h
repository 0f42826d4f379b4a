/* GCC's interface, and our C headers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc-headers.h"

/* Its header, builtins.h, needs one of MPC that may not be installed.  */
unsigned int get_object_alignment (tree);

#include "runtime/abi.h"

namespace dswp
{

extern "C"
{
#include "policy/library/choice/choose.h"
#include "policy/library/choice/survey.h"
#include "policy/library/profile/format.h"
#include "policy/library/support/digest.h"
#include "policy/library/support/files.h"
#include "policy/library/text/text.h"
}
}
