/* A loop ends in printf.  The call may read a buffer that the next iteration
   rewrites, give a result that the work uses, or store through %n.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  COUNT = 1200,
  DIGITS = 6
};

OPAQUE static void
print_buffer (void)
{
  char word[DIGITS + 1] = "";
  for (int i = 0; i < COUNT; i++)
    {
      uint64_t hash = churn (i);
      for (int k = 0; k <= i % DIGITS; k++)
        word[k] = 'a' + (hash >> 4 * k & 15);
      printf ("%s\n", word);
    }
}

OPAQUE static void
use_result (void)
{
  int written = 0;
  for (int i = 0; i < COUNT; i++)
    written += printf ("%" PRIu64 "\n", churn (written) >> i % 64);
}

/* FORMAT may store to COLUMN.  */
OPAQUE static void
print_with (const char *format)
{
  static int column;
  for (int i = 0; i < COUNT; i++)
    printf (format, (unsigned)churn (i + column) >> i % 32, &column);
}

OPAQUE static void
print_to_both (FILE *one, FILE *other)
{
  for (int i = 0; i < COUNT; i++)
    {
      fprintf (one, "%d ", i);
      fprintf (other, "%a\n", converge (i));
    }
}

int
main (void)
{
  print_buffer ();
  use_result ();
  print_with ("%u\n");
  print_with ("%u%n\n");
  print_to_both (stdout, stdout);
  print_to_both (stdout, stderr);
  return 0;
}
