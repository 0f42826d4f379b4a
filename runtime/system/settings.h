/* What the environment asks of the runtime.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <limits.h>
#include <stdint.h>

/* The most threads that work on a loop, the caller included.  */
constexpr int MAX_THREADS = 256;

/* A number is 0 where its variable is unset or malformed, unless it has a
   default.  */
struct settings
{
  /* DSWP_THREADS and DSWP_BLOCK.  */
  unsigned threads;
  uintptr_t block;
  /* DSWP_TRAIL_LIMIT, in bytes.  */
  uint64_t trail_limit;
  /* The lower of OMP_NUM_THREADS and OMP_THREAD_LIMIT, or MAX_THREADS.  */
  unsigned openmp_threads;
  /* DSWP_TRUST_FILTER.  */
  bool trusts_filter;
  /* Whether Valgrind runs the program, which it does with a library of its own
     in LD_PRELOAD.  It knows the ends of arrays, where pages go on.  */
  bool is_under_valgrind;
  /* DSWP_STATS as an absolute path, or empty.  */
  char statistics_path[PATH_MAX];
};

/* The settings, as they were when the library was loaded.  */
const struct settings *dswp_settings (void);
