/* Output may trail the work only if it goes to a file descriptor. A stream on
   memory writes what later iterations read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <stdlib.h>

OPAQUE void
print (const uint64_t *from, int count, FILE *output)
{
  /* { dg-optimized {2 stages \(parallel, on the caller\)} .+1 } */
  for (int i = 0; i < count; i++)
    putc ('a' + hash (hash (hash (from[i / 8]))) % 26, output);
}

SEQUENTIAL int
main (void)
{
  print (keys, COUNT, stdout);
  FILE *memory = fmemopen (keys, sizeof keys, "r+");
  if (!memory)
    abort ();
  setvbuf (memory, NULL, _IONBF, 0);
  print (keys, COUNT, memory);
  fclose (memory);
  show_bytes (keys, sizeof keys);
}
