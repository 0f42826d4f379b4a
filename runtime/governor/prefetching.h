/* Whether an entry is to prefetch.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/governor/entry.h"

/* Whether LOOP has a walk, or looks ahead.  */
bool dswp_can_prefetch (const struct dswp_loop *loop);

/* Whether ENTRY, which begins at NOW and should take EXPECTED, is to have a
   walk.  */
bool dswp_wants_walk (const struct entry *entry, nanoseconds now,
                      nanoseconds expected);

/* Whether to take ENTRY, which gets no threads, so as to prefetch.  After a
   failed guard, a pipelined loop inside the original may gain more than
   looking ahead would.  */
bool dswp_is_worth_prefetching (struct entry *entry, nanoseconds *now,
                                nanoseconds expected);

/* Make WALK that of ENTRY, from NOW on.  */
void dswp_open_walk (struct entry *entry, struct walk *walk, nanoseconds now);

/* End the walk of ENTRY, if it has one, and note how it prefetched.  */
void dswp_end_prefetching (struct entry *entry);
