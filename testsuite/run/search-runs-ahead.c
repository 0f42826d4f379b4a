/* Loads run ahead of an undecided exit only where the memory is there. The
   second search is told of more elements than exist, and finds the last.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

OPAQUE long
search (const uint64_t *from, long count, uint64_t wanted)
{
  uint64_t sum = 0;
  long i;
  /* { dg-optimized {2 stages \(parallel, ordered\)} .+1 } */
  for (i = 0; i < count; i++)
    if ((sum = sum * 3 + hash (hash (from[i]))) == wanted)
      break;
  return i;
}

SEQUENTIAL int
main (void)
{
  const size_t page = sysconf (_SC_PAGESIZE);
  const size_t size = (sizeof keys / page + 1) * page;
  char *memory
      = mmap (NULL, 2 * size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED || mprotect (memory, size, PROT_READ | PROT_WRITE))
    abort ();
  const uint64_t *copy
      = memcpy (memory + size - sizeof keys, keys, sizeof keys);

  uint64_t wanted = 0;
  for (int i = 0; i < COUNT; i++)
    wanted = wanted * 3 + hash (hash (keys[i]));
  show_integer (search (copy, COUNT, wanted));
  show_integer (search (copy, 2L * COUNT, wanted));
}

/* { dg-final { scan-dump *.yaml {tentative_stages: [1-9]} } } */
