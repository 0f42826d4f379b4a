/* Whether an entry may have threads, and whether they promise a gain.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/governor/entry.h"

/* Whether the first row of ENTRY is too long for a stream.  A pipelined inner
   loop, which only the original has, may then do better.  */
bool dswp_row_is_too_long (const struct entry *entry);

/* Whether the stages would be exact on ENTRY.  If not, note why.  The guard is
   left for later unless LOOK_NOW.  */
bool dswp_is_safe (struct entry *entry, bool look_now);

/* Likewise at *NOW, which this advances by the time of the guard.  */
bool dswp_is_safe_in_time (struct entry *entry, nanoseconds *now,
                           nanoseconds expected);

/* Whether to take ENTRY, which begins at *NOW and should take EXPECTED.  The
   speed of a pinned loop does not come into it.  */
bool dswp_is_promising (struct entry *entry, nanoseconds *now,
                        nanoseconds expected);
