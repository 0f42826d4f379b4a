/* A filter with several ways back to its head reads what longer lines left in
   its buffer, and what it wrote there itself.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

OPAQUE static void
filter (FILE *input)
{
  char line[32] = "";
  while (fgets (line, sizeof line, input))
    {
      if (line[0] == '7')
        continue;
      if (churn (line[1] + line[12] + line[30]) % 5)
        continue;
      line[30] = line[0];
      fputs (line, stdout);
    }
  show ("line", line, sizeof line);
}

int
main (void)
{
  FILE *file = tmpfile ();
  if (!file)
    return 1;
  for (int i = 0; i < 3000; i++)
    fprintf (file, "%" PRIu64 "\n", churn (i) >> i % 61);
  rewind (file);
  filter (file);
}
