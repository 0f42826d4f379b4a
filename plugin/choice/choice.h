/* Choosing among a loop's analyses and legal plans.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/candidate.h"
#include "plugin/choice/policy.h"

namespace dswp
{

typedef std::unique_ptr<candidate> candidate_pointer;

/* CYCLE, with a plan or a refusal, by the analysis that its pin names or that
   promises most.  */
candidate_pointer choose_analysis (class loop *cycle);

/* CYCLE by the analysis KIND, as the pin WISH, which may be null, wants it. */
candidate_pointer analyse (class loop *cycle, analysis kind, const pin *wish);

/* The analysis that made LOOP.  */
analysis analysis_of (const candidate &loop);

/* Give LOOP, whose graph is complete, its plan; or refuse it.  */
bool choose_plan (candidate &loop);

}
