/* A sum over a list with OpenMP.  One thread walks and makes a task of each
   batch of nodes, so that the work overlaps the walk.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/list.h"
#include "kernels/thesis/openmp/terms.h"

constexpr int BATCH_CAPACITY = 1024;

/* The samples of consecutive nodes.  */
struct batch
{
  const struct sample *samples[BATCH_CAPACITY];
  size_t count;
};

/* Fill BATCH from NODE onwards, and return the first node left over.  */
static inline const struct list_node *
gather_batch (struct batch *batch, const struct list_node *node)
{
  size_t count = 0;
  for (; node && count < BATCH_CAPACITY; node = node->next)
    batch->samples[count++] = &node->sample;
  batch->count = count;
  return node;
}

/* Add up TERM, given MEAN, over BATCH.  */
static inline struct total
sum_over_batch (const struct batch *batch, term_function *term, double mean)
{
  double sum = 0;
  for (size_t index = 0; index < batch->count; index++)
    sum += term (batch->samples[index], mean);
  return (struct total){ sum, batch->count };
}

/* Add up TERM, given MEAN, over the list that starts at NODE.  */
static inline struct total
sum_over_list (const struct list_node *node, term_function *term, double mean)
{
  struct total total = {};
#pragma omp parallel
#pragma omp single
  while (node)
    {
      struct batch batch;
      node = gather_batch (&batch, node);
#pragma omp task firstprivate(batch)
      add_to_shared_total (&total, sum_over_batch (&batch, term, mean));
    }
  return total;
}
