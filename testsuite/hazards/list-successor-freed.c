/* Depending on its score a node absorbs and frees its successor; the walk must
   never visit an absorbed node.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

struct node
{
  struct node *next;
  uint64_t key;
};

static uint64_t
score (uint64_t x)
{
  for (unsigned r = 1; r <= 80; r++)
    x = (x << 23 | x >> 41) * 0xd6e8feb86659fd93u + r;
  return x ^ (x >> 31);
}

int
main (void)
{
  struct node *head = NULL;
  for (int i = 0; i < 300000; i++)
    {
      struct node *n = malloc (sizeof *n);
      if (!n)
        return 1;
      *n = (struct node){ head, (uint64_t)i };
      head = n;
    }

  long absorbed = 0;
  for (struct node *p = head; p; p = p->next)
    {
      p->key = score (p->key);
      if (p->key % 499 == 0 && p->next)
        {
          struct node *gone = p->next;
          p->key += gone->key;
          p->next = gone->next;
          free (gone);
          absorbed++;
        }
    }

  uint64_t h = 0;
  while (head)
    {
      struct node *next = head->next;
      h = h * 33 + head->key;
      free (head);
      head = next;
    }
  printf ("%ld %016" PRIx64 "\n", absorbed, h);
  return 0;
}
