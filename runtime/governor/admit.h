/* Deciding whether to take an entry, or to hand it back to the original loop
   and keep the next few from asking.

   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/governor/entry.h"

/* Run ENTRY or leave it, under the team's lease, and return the gate.  WALK is
   room for its walk.  */
uintptr_t dswp_admit (struct entry *entry, struct walk *walk);

/* Likewise while another thread has the lease, so that only a trail can help.
   Return whether the next entry should ask again.  */
bool dswp_admit_without_team (struct entry *entry, struct walk *walk);
