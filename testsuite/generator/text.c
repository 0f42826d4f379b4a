/* Formatted strings that are freed together.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* A string, and the one made before it.  */
struct piece
{
  struct piece *previous;
  char *characters;
};

static struct piece *latest;

const char *
text (const char *format, ...)
{
  struct piece *piece = malloc (sizeof *piece);
  va_list arguments;
  va_start (arguments, format);
  int length = piece ? vasprintf (&piece->characters, format, arguments) : -1;
  va_end (arguments);
  if (length < 0)
    {
      perror ("generate");
      exit (EXIT_FAILURE);
    }
  piece->previous = latest;
  latest = piece;
  return piece->characters;
}

void
text_release (void)
{
  while (latest)
    {
      struct piece *piece = latest;
      latest = piece->previous;
      free (piece->characters);
      free (piece);
    }
}
