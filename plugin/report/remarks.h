/* Telling the user what became of a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/candidate.h"

namespace dswp
{

/* Why CHOSEN is no pipeline for LOOP, in the words of the source.  */
std::string explain (const candidate &loop, const choice &chosen);

/* The stages of LOOP, which is pipelined.  */
std::string describe_plan (const candidate &loop);

std::string describe_success (const candidate &loop);
void report_optimized (location_t place, const std::string &text);

/* Give the remark on LOOP, and dump it if the user has asked for that.  */
void report (const candidate &loop);

/* Give the remark that the loop at PLACE is not pipelined, for REASON.  */
void report_missed (location_t place, const std::string &reason);

}
