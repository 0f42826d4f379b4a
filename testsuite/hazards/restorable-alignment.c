#include "/work/main/testsuite/run/run.h"
#include <string.h>
struct tree
{
  struct tree *kid[2];
  uint64_t key;
  long pad;
};
static struct tree t[COUNT];
typedef long v2 __attribute__ ((vector_size (16), may_alias));
OPAQUE void
f (struct tree *root)
{
  _Alignas(16) struct tree *stack[128];
  stack[0] = root;
  uint64_t s = 1;
  for (int d = 1; d > 0 && s != 12345;)
    {
      s = s * 3 + d;
      struct tree *p = stack[--d];
      if (p->kid[0])
        {
          stack[d] = p->kid[0];
          stack[d + 1] = p->kid[1];
          d += 2;
          memcpy (&stack[126], p->kid, 16);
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
      t[i].kid[0] = t + 2 * i + 1;
      t[i].kid[1] = t + 2 * i + 2;
    }
  f (t);
  uint64_t s = 0;
  for (int i = 0; i < COUNT; i++)
    s = mix (s + t[i].key);
  show_integer (s);
}
