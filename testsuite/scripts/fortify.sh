# The checked functions of _FORTIFY_SOURCE are known as the plain ones are.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

cat > main.c << 'END'
#include "run.h"
#include <stdlib.h>
#include <string.h>
OPAQUE void filter (FILE *input, int size) {
  char line[64], copy[64], record[8];
  while (fgets (line, size, input) && fread (record, 1, size / 8, input)) {
    strncpy (copy, line, size);
    printf ("%lu\n", hash (hash (strtol (copy, NULL, 10)))); } }
SEQUENTIAL int main (void) {
  FILE *input = tmpfile ();
  for (int i = 0; i < COUNT; i++) fprintf (input, "%d\n12345678", i);
  rewind (input);
  filter (input, 64); }
END
compare_builds -D_FORTIFY_SOURCE=3 main.c
nm pipelined > symbols
expect symbols __fgets_chk
expect symbols __fread_chk
