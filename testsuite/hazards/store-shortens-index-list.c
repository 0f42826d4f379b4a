/* A count is far too large until the first store of a character lowers it.
   The indices end at an unreadable page.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <sys/mman.h>

enum
{
  PAGE = 4096,
  N = PAGE / sizeof (int)
};

struct
{
  int count;
  unsigned char bytes[N];
} memory;

OPAQUE static void
scatter (unsigned char *to, const int *index, const int *count)
{
  for (int i = 0; i < *count; i++)
    to[index[i]] = churn (to[index[i]]) * (i != 0);
}

int
main (void)
{
  int *index
      = mmap (NULL, 64 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect (index, PAGE, PROT_READ | PROT_WRITE);
  for (int i = 0; i < N; i++)
    index[i] = sizeof (int) + i;
  memory.count = N;
  scatter ((unsigned char *)&memory, index, &memory.count);
  index[0] = 1;
  memory.count = 0x8080;
  scatter ((unsigned char *)&memory, index, &memory.count);
  show ("memory", &memory, sizeof memory);
  return 0;
}
