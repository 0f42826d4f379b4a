/* List nodes are distinct but some share an account; every node's update must
   see the updates made through earlier nodes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 300000
};
struct account
{
  uint64_t state;
  unsigned visits;
};
struct entry
{
  struct entry *next;
  struct account *account;
  uint64_t amount;
};
static struct account accounts[N];
static struct entry entries[N];

static uint64_t
seal (uint64_t x)
{
  for (unsigned r = 1; r <= 80; r++)
    x = (x << 23 | x >> 41) * 0xd6e8feb86659fd93u + r;
  return x ^ (x >> 31);
}

void
post (struct entry *head)
{
  for (struct entry *e = head; e; e = e->next)
    {
      e->account->state = seal (e->account->state + e->amount);
      e->account->visits++;
    }
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    {
      int owner = i > 1000 && i % 613 == 0 ? i - 1 - i % 401 : i;
      entries[i].next = i + 1 < N ? &entries[i + 1] : NULL;
      entries[i].account = &accounts[owner];
      entries[i].amount = 7 * i + 1;
    }
  post (entries);

  uint64_t h = 0;
  for (int i = 0; i < N; i++)
    h = h * 131 + accounts[i].state + accounts[i].visits;
  printf ("%016" PRIx64 "\n", h);
  return 0;
}
