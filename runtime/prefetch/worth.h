/* Which walks get a trail, and which trails are kept.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/prefetch/walk.h"

/* With fewer addresses than this, the structure of WALK fits in the cache.  */
size_t dswp_fewest_trail_marks (const struct walk *walk);

/* Whether WALK, which has no track to follow, should start to record one; and
   whether it should go on.  */
bool dswp_is_worth_recording (const struct walk *walk);
bool dswp_is_worth_going_on (const struct walk *walk);

/* How long WALK, whose loop yields and which holds a trail, may go on without
   that trail's help.  */
nanoseconds dswp_unaided_allowance (const struct walk *walk);

/* Let go of the trail of WALK, which has ended at NOW.  Keep its new track, or
   free the old one, as they deserve.  */
void dswp_settle (struct walk *walk, nanoseconds now);
