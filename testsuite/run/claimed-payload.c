/* A list updates the accounts that it points to, some of them twice.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

struct entry
{
  struct entry *next;
  uint64_t *account;
};

static struct entry entries[COUNT];

OPAQUE void
post (const struct entry *entry)
{
  /* { dg-optimized "loop pipelined: .*parallel" .+1 } */
  for (; entry; entry = entry->next)
    *entry->account = hash (hash (hash (hash (*entry->account))));
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    {
      entries[i].next = i + 1 < COUNT ? &entries[i + 1] : NULL;
      entries[i].account = &keys[i];
    }
  post (entries);
  show_bytes (keys, sizeof keys);

  for (int i = 1000; i < COUNT; i += 501)
    entries[i].account = entries[i - 1].account;
  post (entries);
  show_bytes (keys, sizeof keys);
}
