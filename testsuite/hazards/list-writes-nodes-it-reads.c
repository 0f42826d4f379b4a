/* A walk writes each node from all the nodes of a second list.  That list is
   separate, or the same, or joins the first one at its last node.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  NODES = 400,
  OTHERS = 8
};
struct body
{
  struct body *next;
  double position, force;
};
static struct body first[NODES], second[OTHERS];

/* Writes one field and reads another, so any two lists will do.  */
OPAQUE static void
attract (struct body *bodies, const struct body *others)
{
  for (struct body *body = bodies; body; body = body->next)
    {
      double force = 0;
      for (const struct body *other = others; other; other = other->next)
        force += 1 / (3 + body->position * other->position);
      body->force = converge (force);
    }
}

/* Writes the field that it reads.  */
OPAQUE static void
move (struct body *bodies, const struct body *others)
{
  for (struct body *body = bodies; body; body = body->next)
    {
      double pull = body->force;
      for (const struct body *other = others; other; other = other->next)
        pull += other->position;
      body->position = converge (pull / NODES);
    }
}

static void
run (const char *label, const struct body *others)
{
  attract (first, others);
  move (first, others);
  double sum = 0;
  for (int i = 0; i < NODES; i++)
    sum += first[i].position * (i + 1) + first[i].force;
  printf ("%s %a\n", label, sum);
}

int
main (void)
{
  for (int i = 0; i < NODES; i++)
    first[i]
        = (struct body){ i + 1 < NODES ? &first[i + 1] : NULL, i * 0.01, 0 };
  for (int i = 0; i < OTHERS; i++)
    second[i] = (struct body){ i + 1 < OTHERS ? &second[i + 1] : NULL, i, 0 };
  run ("separate", second);
  run ("same", first);
  second[OTHERS - 1].next = &first[NODES - 1];
  run ("joined", second);
  return 0;
}
