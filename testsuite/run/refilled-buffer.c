/* Each iteration reads a line into the same buffer.  Workers get a copy.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

char line[32];

OPAQUE uint64_t
digest (FILE *file)
{
  uint64_t sum = 0;
  /* { dg-optimized "on the caller, parallel, ordered" .+1 } */
  while (fgets (line, sizeof line, file))
    sum = sum * 3 + hash (line[hash (line[0] + line[3]) % 8]);
  return sum;
}

SEQUENTIAL int
main (void)
{
  FILE *file = tmpfile ();
  if (!file)
    return 1;
  for (int i = 0; i < COUNT; i++)
    fprintf (file, "%" PRIu64 "\n", keys[i]);
  rewind (file);
  show_integer (digest (file));
  show_bytes (line, sizeof line);
}
