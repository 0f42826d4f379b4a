/* A dependence that holds most of the work is described in source terms.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

double
recurrence (double level, int count)
{
  /* { dg-missed "most of its work needs 'level'.* from the iteration before" .+1 } */
  for (int i = 0; i < count; i++)
    level = weigh (level);
  return level;
}

void
distance (double *cells, int count)
{
  /* { dg-missed "the read of 'cells.* depends on the write of 'cells.* in an earlier iteration" .+1 } */
  for (int i = 0; i < count; i++)
    cells[i + 20] = weigh (cells[i]);
}

void
unrelated (const struct node *node, struct node *to)
{
  /* { dg-missed "'to->value' .line 28. may depend on the read of 'node->value' .*'restrict' may help" .+1 } */
  for (; node; node = node->next, to = to->next)
    to->value = weigh (node->value);
}

__attribute__ ((pure)) double look_up (int);

double
caller_only (int count)
{
  double sum = 0;
  /* { dg-missed "must stay on the calling thread" .+1 } */
  for (int i = 0; i < count; i++)
    sum += look_up (i);
  return sum;
}
