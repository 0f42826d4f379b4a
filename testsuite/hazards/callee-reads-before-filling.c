/* Callees fill all of their buffer, but read some of it first: before the
   filling loop, or further on in it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 2000,
  WIDTH = 12
};
static uint64_t results[N];

__attribute__ ((noinline, noclone)) static uint64_t
read_first (uint64_t *buffer, long width, uint64_t key)
{
  const uint64_t old = buffer[1];
  for (long i = 0; i < width; i++)
    buffer[i] = churn (key + i);
  return old + buffer[1];
}

__attribute__ ((noinline, noclone)) static uint64_t
read_ahead (uint64_t *buffer, long width, uint64_t key)
{
  uint64_t sum = 0;
  for (long i = 0; i < width; i++)
    {
      buffer[i] = churn (key + i);
      sum += buffer[width - 1 - i];
    }
  return sum;
}

OPAQUE static void
run_both (uint64_t *buffer, long width)
{
  for (long i = 0; i < N; i++)
    results[i] = read_first (buffer, width, i);
  for (long i = 0; i < N; i++)
    results[i] += read_ahead (buffer, width, i);
}

int
main (void)
{
  uint64_t buffer[WIDTH] = { 0 };
  run_both (buffer, WIDTH);
  show ("results", results, sizeof results);
  show ("buffer", buffer, sizeof buffer);
}
