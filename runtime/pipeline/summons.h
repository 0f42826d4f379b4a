/* Calling workers to work.  They wait in *ranks* of 1, 2, 4 and so on, each on
   a bell of its own.  A rank is called only while the ones before it are busy,
   so a loop wakes about as many workers as it can use, and the others neither
   spin nor fight for the lock.

   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/system/wait.h"

/* The bell on which the worker with NUMBER, counted from 1, waits.  */
struct bell *dswp_bell_of (unsigned number);

/* Call at least the first COUNT workers.  */
void dswp_summon (unsigned count);
