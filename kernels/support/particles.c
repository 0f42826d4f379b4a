/* Building lists of particles, and summing up their state.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/particles.h"

#include "kernels/support/nodes.h"
#include "kernels/support/random.h"

/* Return a hash of the swarm at DATA.  */
static double
digest_swarm (const void *data)
{
  const struct swarm *swarm = data;
  uint64_t hash = 0;
  for (const struct particle *node = swarm->first; node; node = node->next)
    hash = mix_number (mix_number (hash, node->position), node->velocity);
  return bits_to_fraction (hash);
}

void
run_on_swarm (kernel_function *function, size_t count)
{
  struct node_pool pool = make_node_pool (count);
  struct swarm swarm = { nullptr };
  while (pool.slot_count > 0)
    {
      struct particle *node = take_node (&pool);
      node->next = swarm.first;
      node->position = random_fraction ();
      node->velocity = random_fraction ();
      swarm.first = node;
    }
  run_passes ((struct workload){
      .function = function, .data = &swarm, .digest = digest_swarm });
  free_node_pool (&pool);
}
