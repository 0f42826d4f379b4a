#include "/work/main/testsuite/run/run.h"
#include <string.h>
struct st
{
  uint64_t a[2];
};
static uint64_t out[COUNT];
struct st state;
static __attribute__ ((noinline, noclone)) struct st
next (const struct st *s, uint64_t k)
{
  struct st r;
  r.a[0] = hash (k + keys[k & 1023]);
  r.a[1] = hash (s->a[1] + r.a[0]);
  return r;
}
OPAQUE void
f (long n)
{
  for (long i = 0; i < n; i++)
    {
      state = next (&state, i);
      out[i] = state.a[1];
    }
}
SEQUENTIAL int
main (void)
{
  f (COUNT);
  show_bytes (out, sizeof out);
}
