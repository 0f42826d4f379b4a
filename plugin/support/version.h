/* Whether the running GCC is the one that the plugin was built for.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* If not, this reports an error that says what differs.  */
bool is_built_for (const plugin_gcc_version *running);

}
