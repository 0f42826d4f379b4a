/* GCC's interface, made the same in all its versions, and our C headers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_GCC_H
#define DSWP_PLUGIN_GCC_H

#include "plugin/gcc-headers.h"

/* Its header, builtins.h, needs one of MPC that may not be installed.  */
unsigned int get_object_alignment (tree);

#include "runtime/abi.h"

namespace dswp
{
extern "C"
{
#include "policy/partition/partition.h"
#include "policy/text/text.h"
}
}

#endif
