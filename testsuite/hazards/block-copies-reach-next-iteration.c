/* memset, memcpy and memmove in the body write a little more than their own
 * record, into the one that the next iteration reads.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <string.h>

enum
{
  N = 20000,
  RECORD = 16
};
unsigned char bytes[(N + 2) * RECORD];

OPAQUE static void
clear (unsigned char *record, size_t size)
{
  for (int i = 0; i < N; i++, record += RECORD)
    memset (record + 1, churn (record[0] + i), size);
}

OPAQUE static void
copy (unsigned char *record)
{
  for (int i = 0; i < N; i++, record += RECORD)
    {
      uint64_t word;
      memcpy (&word, record, sizeof word);
      word = churn (word);
      memcpy (record + RECORD - 7, &word, sizeof word);
    }
}

OPAQUE static void
slide (unsigned char *record)
{
  for (int i = 0; i < N; i++, record += RECORD)
    memmove (record + 3, record, churn (record[0] + i) % (2 * RECORD));
}

int
main (void)
{
  clear (bytes, RECORD - 1);
  clear (bytes, RECORD);
  show ("cleared", bytes, sizeof bytes);
  copy (bytes);
  slide (bytes);
  show ("copied", bytes, sizeof bytes);
  return 0;
}
