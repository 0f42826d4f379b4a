#include "/work/main/testsuite/run/run.h"
#include <string.h>
struct acc
{
  uint64_t x, y;
};
struct item
{
  struct item *next;
  struct acc *a;
};
static struct item items[COUNT];
static struct acc accs[COUNT];
OPAQUE uint64_t
f (struct item *e)
{
  uint64_t s = 0;
  for (; e; e = e->next)
    {
      struct acc *p = e->a;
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
          items[i].a = accs + (i > d && i % 997 == 0 ? i - d : i);
        }
      show_integer (f (items));
    }
  show_bytes (accs, sizeof accs);
}
