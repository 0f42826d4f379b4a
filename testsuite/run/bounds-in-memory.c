/* A bound and a base are in a structure that stores of characters may reach.
   In the second call they do, and end the loop early.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

struct text
{
  long length;
  unsigned char *letters;
};

static struct
{
  unsigned char before[COUNT / 2];
  struct text text;
  unsigned char after[COUNT];
} memory;

OPAQUE uint64_t
encode (struct text *text, int mask)
{
  uint64_t sum = 0;
  /* { dg-optimized "parallel.*if its guard holds" .+1 } */
  for (long i = 0; i < text->length; i++)
    {
      const uint64_t code = hash (i);
      text->letters[i] = code & mask;
      sum = sum * 3 + code;
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  memory.text = (struct text){ COUNT, memory.after };
  show_integer (encode (&memory.text, 255));
  memory.text.letters = (unsigned char *)&memory;
  show_integer (encode (&memory.text, 0));
  memory.text.letters = NULL;
  show_bytes (&memory, sizeof memory);
}
