/* A callee reads the state that its result then replaces, so that state is
   carried from one iteration to the next and is no scratch.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../run/run.h"

struct generator
{
  uint64_t a[2];
};
static uint64_t out[COUNT];
struct generator state;

static __attribute__ ((noinline, noclone)) struct generator
next (const struct generator *s, uint64_t k)
{
  struct generator r;
  r.a[0] = hash (k + keys[k & 1023]);
  r.a[1] = hash (s->a[1] + r.a[0]);
  return r;
}

OPAQUE void
draw (long n)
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
  draw (COUNT);
  show_bytes (out, sizeof out);
}
