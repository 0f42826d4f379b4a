/* A variable-length array lives for one iteration, while memory from alloca
 * lives on after the loop as a list.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <alloca.h>

enum
{
  N = 20000
};
struct link
{
  struct link *next;
  uint64_t value;
};

int
main (void)
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    {
      int size = 1 + i % 5;
      uint64_t values[size];
      for (int k = 0; k < size; k++)
        values[k] = churn (i + k);
      sum = sum * 3 + values[sum % size];
    }
  struct link *head = NULL;
  for (int i = 0; i < N; i++)
    {
      struct link *link = alloca (sizeof *link);
      *link = (struct link){ head, churn (i) };
      head = link;
    }
  for (; head; head = head->next)
    sum = sum * 3 + churn (head->value);
  show_value ("sum", sum);
  return 0;
}
