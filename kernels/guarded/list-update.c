/* A walk over a scattered list that rewrites each node.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/particles.h"

/* Move each particle of the swarm at DATA.  */
static double
list_update (const void *data)
{
  const struct swarm *swarm = data;
  for (struct particle *node = swarm->first; node; node = node->next)
    {
      struct pendulum state = swing (node->position, node->velocity);
      node->position = state.angle;
      node->velocity = state.speed;
    }
  return 0;
}

int
main (int argc, char **argv)
{
  run_on_swarm (list_update, scaled_size (argc, argv, PARTICLE_COUNT));
}
