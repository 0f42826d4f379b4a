/* GCC's interface, and our C headers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc-headers.h"

/* Its header, builtins.h, needs one of MPC that may not be installed.  */
unsigned int get_object_alignment (tree);

#include "runtime/abi.h"

namespace dswp
{

extern "C"
{
#include "policy/library/partition/partition.h"
#include "policy/library/text/text.h"
}
}
