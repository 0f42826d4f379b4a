/* What an ordinary build would do with each loop, with the pragma and without.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/profile/description.h"

namespace dswp
{

/* Add that to FUNCTION, whose loops have been PLANNED for.  */
void add_statuses (description &function,
                   std::span<const loop_decision> planned);

}
