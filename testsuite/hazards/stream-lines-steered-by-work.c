/* Lines are read, worked on and printed.  The work may skip a line or end the
   loop, and a short line leaves the end of a longer one in the buffer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdlib.h>

enum
{
  LINES = 2000,
  SIZE = 32,
  STALE_COLUMN = 12
};

/* Define NAME, which prints work on KEY, and does ACTION after rare results.
 */
#define FILTER(NAME, KEY, ACTION)                                             \
  OPAQUE static void NAME (FILE *input)                                       \
  {                                                                           \
    char line[SIZE] = "";                                                     \
    rewind (input);                                                           \
    while (fgets (line, sizeof line, input))                                  \
      {                                                                       \
        uint64_t hash = churn (KEY);                                          \
        printf ("%" PRIx64 " %s", hash, line);                                \
        if (hash % 499 == 0)                                                  \
          ACTION;                                                             \
      }                                                                       \
    printf ("%s %ld %d %s\n", #NAME, ftell (input), feof (input), line);      \
  }

FILTER (steady, strtoull (line, NULL, 10), putchar ('!'))
FILTER (stale, strtoull (line, NULL, 10) + line[STALE_COLUMN], putchar ('!'))
FILTER (skipping, strtoull (line, NULL, 10), getc (input))
FILTER (pushing_back, strtoull (line, NULL, 10), ungetc ('7', input))
FILTER (stopping, strtoull (line, NULL, 10), break)

int
main (void)
{
  FILE *input = tmpfile ();
  if (!input)
    return 1;
  for (int i = 0; i < LINES; i++)
    fprintf (input, "%" PRIu64 "\n", churn (i) >> i % 50);
  fputs ("12345", input);
  steady (input);
  stale (input);
  skipping (input);
  pushing_back (input);
  stopping (input);
  return fclose (input);
}
