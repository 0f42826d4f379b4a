/* What the plugin does for the trainer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/candidate.h"

namespace dswp
{

/* If the arguments ask for a survey, describe each loop of the function.
   PLANNED holds those that were planned for.  */
void survey_loops (const vec<candidate *> &planned);

/* If the arguments ask for it, put LOOP on trial.  The runtime then knows it
   by its shape, which tells it from its copies.  */
void put_on_trial (candidate &loop);

}
