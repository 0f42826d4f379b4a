/* Checking an entry into a sample loop against the original loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/runtime/support/sample.h"

/* Enough for several blocks on every thread.  */
constexpr int USUAL_TRIPS = 500;
/* Enough for the governor to want workers.  */
constexpr int LONG_TRIPS = 400000;

/* How the runtime went about an entry.  */
struct conduct
{
  /* Whether it was left to the original loop.  */
  bool declined;
  /* As in struct context.  */
  unsigned stage_runs;
  unsigned worker_runs;
  unsigned stops;
};

/* Enter SAMPLE with INPUT as generated code does, and fail unless the exit,
   the state, the stores, errno and the floating-point flags are those of the
   original loop.  */
struct conduct expect_exact (struct sample *sample, struct input input);

/* The same, for a new forced loop of SHAPE.  */
struct conduct expect_exact_forced (enum shape shape, struct input input);

/* Check an ordinary forced loop, and return whether a worker took part.  */
bool workers_take_part (void);
