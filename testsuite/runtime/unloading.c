/* Unloading a library that has a pipelined loop, in a program that does not
   itself link the runtime.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/scenario.h"
#include <dlfcn.h>

#define MODULE "sample.so"

constexpr int ROUNDS = 20;

static void
workers_outlive_the_library (void)
{
  for (int round = 0; round < ROUNDS; round++)
    {
      bool (*workers_take_part) (void);
      void *module = dlopen (MODULE, RTLD_NOW);
      EXPECT (module);
      *(void **)&workers_take_part = dlsym (module, "workers_take_part");
      EXPECT (workers_take_part && workers_take_part ());
      EXPECT (dlclose (module) == 0);
      EXPECT (!dlopen (MODULE, RTLD_NOW | RTLD_NOLOAD));
    }
}

/* The statistics name the loop after its library has gone.  */
static const char *const environments[]
    = { "DSWP_THREADS=2", "DSWP_THREADS=8;DSWP_STATS=/dev/null", nullptr };

const struct scenario scenarios[] = {
  SCENARIO (workers_outlive_the_library, environments),
  { 0 },
};
