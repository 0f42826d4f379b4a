/* Nodes, payloads and subtrees that an earlier walk has seen are unmapped
   before the next, some by the walk itself.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

enum
{
  PAGE = 4096,
  COUNT = 600
};

struct node
{
  long *payload;
  struct node *next, *side;
  long key;
};

static void *
page (void)
{
  return mmap (0, PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS,
               -1, 0);
}

static struct node *
make (long key, struct node *next)
{
  struct node *node = page ();
  *node = (struct node){ key % 3 ? page () : 0, next, 0, key };
  if (node->payload)
    *node->payload = key * key;
  return node;
}

__attribute__ ((noipa)) static long
sum (const struct node *node)
{
  long total = 0;
  for (; node; node = node->next)
    total = total % 1000003 * 3 + (node->payload ? *node->payload : node->key);
  return total;
}

static long
fold (const struct node *node)
{
  return node ? fold (node->side) % 1009 * 5 + node->key
                    - fold (node->next) % 1013
              : 1;
}

__attribute__ ((noipa)) static long
release (struct node *node)
{
  long total = 0;
  for (struct node *next; node; node = next)
    {
      next = node->next;
      total += *node->payload;
      free (node->payload);
      free (node);
    }
  return total;
}

int
main (void)
{
  struct node *head = 0;
  for (long key = 0; key < COUNT; key++)
    {
      head = make (key, head);
      head->side = key % 2 ? make (-key, 0) : 0;
    }
  for (int round = 2; round < 7; round++)
    {
      printf ("%ld %ld\n", sum (head), fold (head));
      for (struct node *node = head; node && node->next; node = node->next)
        if (node->key % (round * 5) == 0)
          {
            struct node *gone = node->next;
            node->next = gone->next;
            if (gone->payload)
              munmap (gone->payload, PAGE);
            munmap (gone, PAGE);
          }
    }
  /* Blocks of this size go back to the system when they are freed.  */
  for (int round = 0; round < 2; round++)
    {
      head = 0;
      for (long key = 0; key < 40; key++)
        {
          struct node *node = malloc (33 << 20);
          *node = (struct node){ malloc (sizeof key), head, 0, key };
          *node->payload = key;
          head = node;
        }
      printf ("%ld\n", release (head));
    }
}
