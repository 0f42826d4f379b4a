/* A filter that goes back to its head by two ways is still one loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <stdlib.h>
#include <string.h>

OPAQUE void
filter (FILE *input)
{
  char line[32];
  /* { dg-optimized "loop pipelined: .*parallel" .+1 } */
  while (fgets (line, sizeof line, input))
    if (hash (hash (strlen (line) + line[0] + line[1])) % 5 == 0)
      fputs (line, stdout);
}

SEQUENTIAL int
main (void)
{
  FILE *file = tmpfile ();
  if (!file)
    abort ();
  for (int i = 0; i < COUNT; i++)
    fprintf (file, "%" PRIu64 "\n", keys[i]);
  rewind (file);
  filter (file);
  fclose (file);
}
