/* A callee fills the buffer that it is given, and then reads it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t results[COUNT];

__attribute__ ((noinline, noclone)) static uint64_t
digest (uint64_t *buffer, uint64_t key, long last)
{
  buffer[0] = hash (key);
  buffer[1] = hash (key + 1);
  const uint64_t found = buffer[last];
  buffer[2] = found + key;
  return mix (found + key);
}

OPAQUE void
digest_all (uint64_t *buffer, long count, long last)
{
  /* { dg-optimized "loop pipelined: .*parallel" .+1 } */
  for (long i = 0; i < count; i++)
    results[i] = digest (buffer, keys[i], last);
}

SEQUENTIAL int
main (void)
{
  /* The second time, it reads what the iteration before left.  */
  uint64_t buffer[3] = { 0 };
  for (long last = 1; last <= 2; last++)
    {
      digest_all (buffer, COUNT, last);
      show_bytes (results, sizeof results);
      show_bytes (buffer, sizeof buffer);
    }
}
