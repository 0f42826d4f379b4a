/* Random payloads and scattered storage for nodes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/nodes.h"

#include <assert.h>
#include <err.h>
#include <stdlib.h>

#include "kernels/support/harness.h"
#include "kernels/support/random.h"

struct sample
random_sample (void)
{
  struct sample sample = { .label = random_label () };
  for (int index = 0; index < SAMPLE_VALUE_COUNT; index++)
    sample.values[index] = random_fraction ();
  return sample;
}

struct node_pool
make_node_pool (size_t count)
{
  char *slab = aligned_alloc (NODE_SIZE, count * NODE_SIZE);
  if (!slab)
    err (EXIT_FAILURE, "cannot allocate %zu nodes", count);
  return (struct node_pool){ slab, random_permutation (count), count };
}

void *
take_node (struct node_pool *pool)
{
  assert (pool->slot_count > 0);
  return pool->slab + pool->slots[--pool->slot_count] * NODE_SIZE;
}

void
free_node_pool (struct node_pool *pool)
{
  free (pool->slab);
  free (pool->slots);
}
