/* The private clause gives each thread its own of a local array and of a
   thread-local variable, which the loop and its callees share.  Another loop
   that reads the variable still sees the caller's.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static _Thread_local uint64_t current;
static uint64_t results[COUNT];

__attribute__ ((noinline, noclone)) static uint64_t
digest (uint64_t *buffer, uint64_t key)
{
  const uint64_t length = key % 7 + 1;
  for (uint64_t i = 0; i < length; i++)
    buffer[i] = hash (current + i);
  current = mix (buffer[current % length]);
  return current;
}

__attribute__ ((noinline, noclone)) static uint64_t
salted (uint64_t key)
{
  return mix (key + current);
}

OPAQUE void
digest_all (long count)
{
  uint64_t buffer[8];
#pragma dswp independent private(buffer, current)
  /* { dg-optimized "loop pipelined: 1 stage .parallel" .+1 } */
  for (long i = 0; i < count; i++)
    {
      current = keys[i];
      results[i] = digest (buffer, keys[i] >> 8);
      results[i] += 3 * current;
    }
}

OPAQUE void
salt_all (long count)
{
#pragma dswp independent
  for (long i = 0; i < count; i++)
    results[i] = salted (results[i]);
}

SEQUENTIAL int
main (void)
{
  digest_all (COUNT);
  current = 5;
  salt_all (COUNT);
  show_bytes (results, sizeof results);
}
