/* Reading stops at the first record whose proof is small enough; the following
   record is still in the stream and the position is exact.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  RECORDS = 260000,
  MINIMUM = 200000
};

static uint64_t
proof (uint64_t x)
{
  for (int r = 0; r < 72; r++)
    x = (x ^ (x >> 29)) * 0x9e3779b97f4a7c15u + 1;
  return x ^ (x >> 32);
}

int
main (void)
{
  FILE *f = tmpfile ();
  if (!f)
    return 1;
  for (uint32_t i = 0; i < RECORDS; i++)
    {
      uint32_t record = i * 2654435761u;
      fwrite (&record, sizeof record, 1, f);
    }
  rewind (f);

  uint32_t record;
  uint64_t chain = 0;
  long count = 0;
  while (fread (&record, sizeof record, 1, f) == 1)
    {
      uint64_t p = proof (record);
      chain = chain * 127 + p;
      if (++count > MINIMUM && p >> 52 == 0)
        break;
    }

  printf ("%ld %016" PRIx64 " at %ld eof %d\n", count, chain, ftell (f),
          feof (f) != 0);
  if (fread (&record, sizeof record, 1, f) == 1)
    printf ("next %" PRIu32 "\n", record);
  return fclose (f);
}
