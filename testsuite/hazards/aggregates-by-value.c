/* Structures are returned, passed and copied whole, through temporaries that
 * all iterations share; one of them carries state to the next iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 30000
};
struct record
{
  uint64_t words[9];
} records[N];

__attribute__ ((noinline)) static struct record
make (uint64_t x)
{
  struct record result = { { x } };
  result.words[1 + x % 8] = churn (x);
  return result;
}

__attribute__ ((noinline)) static uint64_t
digest (struct record record, int which)
{
  record.words[which] ^= 1;
  return churn (record.words[0] + record.words[3] + record.words[8]);
}

int
main (void)
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    sum = sum * 3 + digest (make (i), i % 9);
  for (int i = 0; i < N; i++)
    records[i] = make (i);
  struct record previous = make (1);
  for (int i = 0; i < N; i++)
    {
      struct record current = records[i];
      sum += digest (previous, i % 9);
      records[i] = previous;
      previous = current;
    }
  show_value ("sum", sum);
  show ("records", records, sizeof records);
  return 0;
}
