/* Calls after a loop's exit test, which stages may make in the next iteration:
   one beside the step of the counter, and one before a read of errno.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <errno.h>
#include <math.h>

constexpr int COUNT = 20000;

struct node
{
  struct node *next;
  double value, result;
  int error, *source;
};

static double marks[COUNT], results[COUNT];
static struct node nodes[COUNT];

OPAQUE static int
until_mark (void)
{
  double x = 1;
  for (int i = 0;; i++)
    {
      results[i] = converge (x);
      if (marks[i] < 0)
        return i;
      x = sin (i);
    }
}

OPAQUE static void
note_errors (struct node *node, double x)
{
  for (int error = 0;; error = *node->source)
    {
      node->result = converge (x);
      node->error = error;
      if (!(node = node->next))
        return;
      x = log (node->value);
    }
}

int
main (void)
{
  marks[COUNT - 5] = -1;
  show_value ("mark", until_mark ());
  show ("results", results, sizeof results);

  for (int i = 0; i < COUNT; i++)
    nodes[i] = (struct node){ .next = i + 1 < COUNT ? &nodes[i + 1] : nullptr,
                              .value = i == 100 ? 0 : 2,
                              .source = &errno };
  errno = 0;
  note_errors (nodes, 1);
  printf ("%d %d %d\n", nodes[99].error, nodes[100].error, nodes[101].error);
}
