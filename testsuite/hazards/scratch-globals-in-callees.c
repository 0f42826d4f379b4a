/* Callees keep their working state in globals.  One resets all of it, one all
   but an element, and one reads it by another name.  It is used afterwards.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  COUNT = 2500,
  LENGTH = 6
};
static uint64_t stack[LENGTH], output[COUNT];
static int depth;

static __attribute__ ((noinline)) void
push (uint64_t value)
{
  stack[depth++] = churn (value);
}

static __attribute__ ((noinline)) uint64_t
evaluate (uint64_t seed, int kept, const uint64_t *bottom)
{
  depth = kept;
  while (depth < 2 + (int)(seed % (LENGTH - 1)))
    push (seed + depth);
  return stack[0] = *bottom + stack[depth - 1];
}

static void
report (const char *label)
{
  show (label, output, sizeof output);
  show (label, stack, sizeof stack);
  show_value (label, depth);
}

OPAQUE static void
evaluate_all (const uint64_t *bottom)
{
  for (int i = 0; i < COUNT; i++)
    output[i] = evaluate (i, 0, bottom);
}

int
main (void)
{
  static const uint64_t constant = 5;
  evaluate_all (&constant);
  report ("reset");
  evaluate_all (&stack[0]);
  report ("fresh alias");
  evaluate_all (&stack[LENGTH - 1]);
  report ("stale alias");
  for (int i = 0; i < COUNT; i++)
    output[i] = evaluate (i, i == COUNT / 2, &stack[0]);
  report ("kept once");
  return 0;
}
