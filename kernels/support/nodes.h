/* What lists and trees share: their payload, and scattered storage.

   Nodes come from one slab in a shuffled order.  That leaves them as a
   long-lived heap would, whatever malloc does, and is quick to set up.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stddef.h>

/* The size and alignment of a node: one cache line.  */
constexpr int NODE_SIZE = 64;
/* Enough nodes to outgrow a last-level cache.  */
constexpr int LARGE_NODE_COUNT = 1200000;
constexpr int SAMPLE_VALUE_COUNT = 5;

/* Values that some kernels give a meaning.  */
enum sample_value
{
  /* The quantity whose variance is taken, and the key of a tree.  */
  MEASUREMENT,
  /* The probability that a classifier gave to the label.  */
  PROBABILITY
};

/* The payload of a node.  */
struct sample
{
  /* Each is strictly between 0 and 1.  */
  double values[SAMPLE_VALUE_COUNT];
  /* The true class: 0 or 1.  */
  double label;
};

/* Storage for a fixed number of nodes.  */
struct node_pool
{
  /* All the nodes.  */
  char *slab;
  /* The numbers of the nodes not yet taken, shuffled, and their count.  */
  size_t *slots;
  size_t slot_count;
};

/* Return a sample of random values.  */
struct sample random_sample (void);

/* Return a pool of COUNT nodes.  */
struct node_pool make_node_pool (size_t count);

/* Return an uninitialized node from a random place in POOL.  */
void *take_node (struct node_pool *pool);

/* Free POOL and every node taken from it.  */
void free_node_pool (struct node_pool *pool);
