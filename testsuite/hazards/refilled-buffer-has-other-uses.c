/* A buffer that each iteration refills is also searched for a pointer, patched
   through an alias, rewritten between two readers, or local to a thread.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdlib.h>
#include <string.h>

enum
{
  N = 1500,
  LENGTH = 24
};
char line[LENGTH];
_Thread_local char own_line[LENGTH];

__attribute__ ((noinline)) static uint64_t
digest (const char *text)
{
  uint64_t sum = 0;
  for (; *text; text++)
    sum = churn (sum + *text);
  return sum;
}

__attribute__ ((noinline)) static uint64_t
digest_if_line (const char *text)
{
  return text == line ? digest (text) : 0;
}

__attribute__ ((noinline)) static const char *
skip_digits (const char *text)
{
  while (*text >= '0' && *text <= '9')
    text++;
  return text;
}

#define READER(name, buffer, term)                                            \
  OPAQUE static uint64_t name (FILE *file, char *alias)                       \
  {                                                                           \
    uint64_t sum = 0;                                                         \
    char *end = alias;                                                        \
    rewind (file);                                                            \
    while (fgets (buffer, LENGTH, file))                                      \
      sum = sum * 3 + (term);                                                 \
    return sum + buffer[1] + (end == alias);                                  \
  }

READER (searched, line, digest (line) + (strchr (line, ' ') - line))
READER (skipped, line, digest (line) + (skip_digits (line) - line))
READER (parsed, line, (churn (strtol (line, &end, 10)) + digest (end)))
READER (recognized, line, digest_if_line (line))
READER (patched, line, (*alias = 'x', digest (line)))
READER (peeked, line, digest (line) + churn (*alias))
READER (cut, line, (sum += digest (line), line[2] = 0, digest (line)))
READER (threaded, own_line, digest (own_line))

OPAQUE static uint64_t
partly_drawn (void)
{
  uint64_t sum = 0;
  char draws[LENGTH] = "abcdefghijklmnopqrstuvw";
  for (int i = 0; i < N; i++)
    {
      if (i % 3)
        draws[i % 20] = 1 + rand () % 100;
      sum = sum * 3 + digest (draws);
      draws[i % 7] = 1 + rand () % 100;
    }
  return sum + digest (draws);
}

int
main (void)
{
  uint64_t (*const readers[]) (FILE *, char *) = { searched,   skipped, parsed,
                                                   recognized, patched, peeked,
                                                   cut,        threaded };
  FILE *file = tmpfile ();
  char elsewhere = 1;
  for (int i = 0; i < N; i++)
    fprintf (file, "%d %d\n", i * i, i);
  for (size_t i = 0; i < sizeof readers / sizeof *readers; i++)
    {
      show_value ("apart", readers[i](file, &elsewhere));
      show_value ("aliased", readers[i](file, line + 1));
    }
  show_value ("drawn", partly_drawn ());
  return 0;
}
