/* A guard cannot trust a table of rows that the loop is about to change.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t *rows[COUNT], *spare[COUNT];

OPAQUE void
scan (uint64_t **log, uint64_t *const *table, uint64_t *cell, int count)
{
  uint64_t sum = 0;
  /* { dg-optimized {parallel, ordered.*guard holds} .+1 } */
  for (int i = 0; i < count; i++)
    {
      log[i] = cell;
      uint64_t *row = table[i];
      row[0] = sum = sum * 3 + hash (hash (row[0]));
    }
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    rows[i] = &keys[i];
  scan (spare, rows, keys, COUNT);
  scan (rows, rows, keys, COUNT);
  show_bytes (keys, sizeof keys);
}
