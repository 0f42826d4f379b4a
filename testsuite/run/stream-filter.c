/* Input is read ahead of the output only if it is a regular file that the
   output does not add to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <stdlib.h>
#include <unistd.h>

OPAQUE void
filter (FILE *input, FILE *output)
{
  /* { dg-optimized {3 stages \(on the caller, parallel, on the caller\)} .+1 } */
  for (int byte; (byte = getc (input)) != EOF;)
    {
      const uint64_t digest = hash (hash (hash (hash (byte))));
      const char smaller = digest % (byte + !byte);
      fwrite (&smaller, 1, byte > 0, output);
    }
}

/* NOLINTBEGIN(clang-analyzer-unix.*): a failure shows in the output.  */
SEQUENTIAL int
main (void)
{
  char name[] = "/tmp/dswp-stream-XXXXXX";
  FILE *file = fdopen (mkstemp (name), "a"), *input = fopen (name, "r");
  FILE *output = tmpfile ();
  if (unlink (name) || !file || !input || !output)
    abort ();
  setvbuf (file, NULL, _IONBF, 0);
  fwrite (keys, 1, COUNT, file);
  filter (input, output);
  rewind (output);
  show_bytes (values, fread (values, 1, sizeof values, output));

  /* Each byte now comes back smaller, until it is zero.  */
  fseek (input, -3, SEEK_END);
  filter (input, file);
  show_integer (ftell (input));
  show_integer (ftell (file));
}
/* NOLINTEND(clang-analyzer-unix.*) */
