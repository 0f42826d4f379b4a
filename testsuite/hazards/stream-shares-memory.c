/* A loop sees its own output: in a mapping made through another descriptor,
   and in a buffer that it has given the stream.  Or it stores to its own
   input.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "hazard.h"
#include <sys/mman.h>
#include <unistd.h>

enum
{
  N = 20000
};

__attribute__ ((noipa)) static void
echo (FILE *file, const unsigned char *view, int flushes)
{
  fputc (1, file);
  for (int i = 1; i < N; i++)
    {
      if (flushes)
        fflush (file);
      fputc (churn (view[i - 1] + i), file);
    }
  show_value ("last", view[N - 2] + 256 * view[N / 2]);
}

__attribute__ ((noipa)) static void
feed (FILE *file, unsigned char *view)
{
  for (int i = 1; i < N; i++)
    view[i] = churn (fgetc (file) + i);
  show_value ("last", view[N - 1] + 256 * view[N / 2]);
}

int
main (void)
{
  FILE *file = tmpfile ();
  if (ftruncate (fileno (file), N))
    return 1;
  unsigned char *view = mmap (NULL, N, PROT_READ | PROT_WRITE, MAP_SHARED,
                              dup (fileno (file)), 0);
  echo (file, view, 1);

  FILE *input = fdopen (dup (fileno (file)), "r");
  setvbuf (input, NULL, _IONBF, 0);
  rewind (input);
  feed (input, view);

  static unsigned char buffer[2 * N];
  FILE *buffered = tmpfile ();
  setvbuf (buffered, (char *)buffer, _IOFBF, sizeof buffer);
  echo (buffered, buffer, 0);
}
