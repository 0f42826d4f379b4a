/* Choosing among a loop's legal plans.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_CHOICE_CHOICE_H
#define DSWP_PLUGIN_CHOICE_CHOICE_H

#include "plugin/candidate.h"

namespace dswp
{

/* Give LOOP, whose graph is complete, its plan; or refuse it.  */
bool choose_plan (candidate &loop);

}

#endif
