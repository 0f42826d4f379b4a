/* The files besides the source that an object depends on: the policy, and the
   plugin itself.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* The default policy of the plugin's own installation, or null.  */
const char *find_default_policy ();

/* Have PLUGIN name itself to make and ccache, and the policy at PATH, which
   may be null, whose bytes have this DIGEST.  */
void announce_inputs (const char *plugin, const char *path, uint64_t digest);

}
