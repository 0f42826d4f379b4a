/* The program limits its address space, before a loop and after one, and then
   takes nearly all that is left.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "confinement.h"
#include <sys/mman.h>
#include <sys/resource.h>

enum
{
  MEBIBYTE = 1 << 20,
  SLACK = 12 * MEBIBYTE
};

static void
set_limit (size_t bytes)
{
  if (setrlimit (RLIMIT_AS, &(struct rlimit){ bytes, bytes }))
    exit (3);
}

static void
fill (size_t limit)
{
  void *memory = mmap (NULL, limit - SLACK, PROT_NONE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  show_value ("fits", memory != MAP_FAILED);
  munmap (memory, limit - SLACK);
}

int
main (void)
{
  run_hot_loop (0);
  set_limit (1200 * MEBIBYTE);
  fill (1200 * MEBIBYTE);
  run_hot_loop (1);
  fill (1200 * MEBIBYTE);
}
