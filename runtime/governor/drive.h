/* Taking an entry to its end.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/governor/entry.h"

/* Run ENTRY, which began at START and should take EXPECTED sequentially, in
   the forms that the governor chooses.  Return the time that it would have
   taken sequentially, roughly.  */
nanoseconds dswp_drive (struct entry *entry, nanoseconds start,
                        nanoseconds expected);

/* Run ENTRY as a pipeline, whatever that costs.  */
void dswp_drive_forced (struct entry *entry);

/* Run all of ENTRY on the caller, with no prefetching, and return its time. */
nanoseconds dswp_drive_plainly (struct entry *entry);
