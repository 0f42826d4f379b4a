/* The stack of a walk is aligned for vectors, and is written as one; it stays
   so aligned wherever the walk keeps it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../run/run.h"
#include <string.h>

struct tree
{
  struct tree *children[2];
  uint64_t key;
  long pad;
};
static struct tree t[COUNT];

OPAQUE void
walk (struct tree *root)
{
  _Alignas (16) struct tree *stack[128];
  stack[0] = root;
  uint64_t s = 1;
  for (int d = 1; d > 0 && s != 12345;)
    {
      s = s * 3 + d;
      struct tree *p = stack[--d];
      if (p->children[0])
        {
          stack[d] = p->children[0];
          stack[d + 1] = p->children[1];
          d += 2;
          memcpy (&stack[126], p->children, 16);
        }
      p->key = hash (p->key);
    }
  show_integer (stack[126 + (root->key & 1)] - t);
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; 2 * i + 2 < COUNT; i++)
    {
      t[i].children[0] = t + 2 * i + 1;
      t[i].children[1] = t + 2 * i + 2;
    }
  walk (t);
  uint64_t s = 0;
  for (int i = 0; i < COUNT; i++)
    s = mix (s + t[i].key);
  show_integer (s);
}
