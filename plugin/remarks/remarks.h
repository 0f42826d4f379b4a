/* Telling the user, and the trainer, what became of loops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/planning/decision.h"

namespace dswp
{

/* The stages of PLAN, which is for threads.  */
std::string describe_plan (const loop_plan &plan);

/* Dump DECIDED if the user has asked for that, and return what gives its
   remark.  That may be called in a later function, and is told the place of a
   sum if that has the loop vetoed.  */
std::function<void (std::optional<location_t>)>
prepare_remark (const loop_decision &decided);

/* If the arguments ask for a survey, describe each loop of ALL.  */
void survey_loops (std::span<const loop_decision> all);

}
