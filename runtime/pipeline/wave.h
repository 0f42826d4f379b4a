/* Running several sweeps over the same rows at once.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/pipeline/scheduler.h"

/* Run COUNT sweeps of LOOP, one after another.  */
void dswp_wave_run_alone (const struct dswp_loop *loop, void *context,
                          uintptr_t count);

/* Run some of the sweeps of LEG, each of which takes about SWEEP_TIME, as one
   pipeline.  Its block size counts rows, and is chosen here if it is 0.  */
struct leg_result dswp_wave_run (const struct leg *leg,
                                 nanoseconds sweep_time);
