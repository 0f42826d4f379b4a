/* Idle workers must not use the locale of their last loop, which is gone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "confinement.h"
#include <locale.h>
#include <malloc.h>
#include <string.h>

int
main (void)
{
  for (int round = 0; round < 4; round++)
    {
      const locale_t unicode = newlocale (LC_ALL_MASK, "C.UTF-8", NULL);
      const size_t size = malloc_usable_size (unicode);
      uselocale (unicode);
      run_hot_loop (round);
      uselocale (LC_GLOBAL_LOCALE);
      freelocale (unicode);
      /* The allocator hands out what it was last given.  */
      void *volatile reused = malloc (size);
      memset (reused, 0x5a, size);
      usleep (2000);
    }
}
