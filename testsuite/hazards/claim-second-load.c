/* Some items share an account.  Both of its fields are read after the earlier
   item has written them, although only one of the loads comes first.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../run/run.h"

struct account
{
  uint64_t x, y;
};

struct item
{
  struct item *next;
  struct account *a;
};
static struct item items[COUNT];
static struct account accounts[COUNT];

OPAQUE uint64_t
settle (struct item *e)
{
  uint64_t s = 0;
  for (; e; e = e->next)
    {
      struct account *p = e->a;
      uint64_t x = p->x, y = p->y;
      s = mix (s + hash (y));
      uint64_t z = hash (x + s);
      p->x = z;
      p->y = z + 1;
    }
  return s;
}

SEQUENTIAL int
main (void)
{
  for (int d = 3; d < 3000; d *= 3)
    {
      for (int i = 0; i < COUNT; i++)
        {
          items[i].next = i + 1 < COUNT ? items + i + 1 : 0;
          items[i].a = accounts + (i > d && i % 997 == 0 ? i - d : i);
        }
      show_integer (settle (items));
    }
  show_bytes (accounts, sizeof accounts);
}
