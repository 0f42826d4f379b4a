/* Prefetching alone.  The whole body runs on the caller, and is worth running
   only for the window or the look-ahead that its blocks bring.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/strategies/strategy.h"

const struct strategy dswp_prefetch_only_strategy = {
  .reach = dswp_reach_of_iterations,
  .run_alone = dswp_run_whole,
  .is_divisible = true,
  .has_own_stages = true,
};
