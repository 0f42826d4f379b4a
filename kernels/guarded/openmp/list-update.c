/* The OpenMP twin of list-update.  One thread walks, and makes a task of each
   batch of nodes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/particles.h"

/* Move each particle of the swarm at DATA.  */
static double
list_update (const void *data)
{
  const struct swarm *swarm = data;
#pragma omp parallel
#pragma omp single
  for (struct particle *next = swarm->first; next;)
    {
      struct particle *batch[BATCH_SIZE];
      size_t count = 0;
      for (; next && count < BATCH_SIZE; next = next->next)
        batch[count++] = next;
#pragma omp task firstprivate(batch, count)
      for (size_t index = 0; index < count; index++)
        {
          struct particle *node = batch[index];
          struct pendulum state = swing (node->position, node->velocity);
          node->position = state.angle;
          node->velocity = state.speed;
        }
    }
  return 0;
}

int
main (int argc, char **argv)
{
  run_on_swarm (list_update, scaled_size (argc, argv, PARTICLE_COUNT));
}
