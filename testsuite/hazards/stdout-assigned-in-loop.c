/* The loop assigns stdout, as glibc allows: by name, through a pointer, and
   through one of several.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 30000
};
FILE *files[2], *unused, **places[2] = { &stdout, &unused };

#define SPLIT(name, place)                                                    \
  __attribute__ ((noipa)) void name (FILE **pointer)                          \
  {                                                                           \
    for (int i = 0; i < N; i++)                                               \
      {                                                                       \
        place = files[churn (i) & 1];                                         \
        printf ("%lu\n", churn (i + 1));                                      \
      }                                                                       \
  }

SPLIT (by_name, stdout)
SPLIT (by_pointer, *pointer)
SPLIT (by_table, *places[i % 3 == 0])

int
main (void)
{
  FILE *real = stdout;
  files[0] = tmpfile ();
  files[1] = tmpfile ();
  by_name (NULL);
  by_pointer (&stdout);
  by_table (NULL);
  fprintf (real, "%ld %ld\n", ftell (files[0]), ftell (files[1]));
}
