/* A recursive callee answers through pointers to the locals of its caller.
   They are fresh, or keep their value when it finds nothing, or are one
   variable.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  COUNT = 1500,
  DEPTH = 3
};
static uint64_t output[COUNT];

/* Add all leaves below KEY to TOTAL, and leave any rare one in FOUND.  */
static void
search (uint64_t key, int depth, uint64_t *total, uint64_t *found)
{
  if (depth > 0)
    {
      uint64_t subtotal = 0;
      search (2 * key, depth - 1, &subtotal, found);
      search (2 * key + 1, depth - 1, total, found);
      *total += subtotal;
      return;
    }
  uint64_t hash = churn (key);
  *total += hash;
  if (hash % 97 == 0)
    *found = hash;
}

/* Define NAME, which does RESET before each search and passes it FOUND.  */
#define SEARCHES(NAME, RESET, FOUND)                                          \
  OPAQUE static void NAME (void)                                              \
  {                                                                           \
    uint64_t total = 0, found = 0;                                            \
    for (int i = 0; i < COUNT; i++)                                           \
      {                                                                       \
        RESET;                                                                \
        search (i, DEPTH, &total, FOUND);                                     \
        output[i] = total ^ found;                                            \
      }                                                                       \
    show (#NAME, output, sizeof output);                                      \
    show_value (#NAME, total + found);                                        \
  }

SEARCHES (fresh, total = found = 0, &found)
SEARCHES (found_is_kept, total = 0, &found)
SEARCHES (total_is_kept, found = 0, &found)
SEARCHES (one_variable, total = 0, &total)
SEARCHES (next_element, total = output[i], &output[(i + 1) % COUNT])

int
main (void)
{
  fresh ();
  found_is_kept ();
  total_is_kept ();
  one_variable ();
  next_element ();
  return 0;
}
