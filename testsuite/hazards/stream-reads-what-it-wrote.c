/* Records are read, worked on and written.  In one call the output is appended
   to the file being read, which has too few records to start with.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdlib.h>
#include <unistd.h>

enum
{
  RECORDS = 1500,
  FIRST_RECORDS = 3
};

OPAQUE static int
convert (FILE *input, FILE *output)
{
  uint64_t record;
  int count = 0;
  while (count < RECORDS && fread (&record, sizeof record, 1, input) == 1)
    {
      uint64_t result = churn (record);
      fwrite (&result, sizeof result, 1, output);
      count++;
    }
  return count;
}

static void
show_file (const char *label, FILE *file)
{
  static uint64_t records[2 * RECORDS];
  rewind (file);
  size_t count = fread (records, sizeof *records, 2 * RECORDS, file);
  show (label, records, count * sizeof *records);
  rewind (file);
}

int
main (void)
{
  char name[] = "records-XXXXXX";
  FILE *input = fdopen (mkstemp (name), "r");
  FILE *output = fopen (name, "a"), *copy = tmpfile ();
  if (unlink (name) || !input || !output || !copy)
    return 1;
  setvbuf (output, NULL, _IONBF, 0);
  for (uint64_t record = 0; record < FIRST_RECORDS; record++)
    fwrite (&record, sizeof record, 1, output);

  show_value ("same file", convert (input, output));
  show_file ("same file", input);
  show_value ("other file", convert (input, copy));
  show_file ("other file", copy);
  return 0;
}
