/* Which loops without threads are taken to prefetch, and which are left alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

struct record
{
  long count;
};

struct node
{
  struct node *next, *other;
  struct record *record;
  long key;
};

long
payloads (const struct node *node)
{
  long sum = 0;
  /* { dg-optimized "loop prefetched: nodes and payloads from the trail" .+1 } */
  for (; node; node = node->next)
    sum += node->record->count;
  return sum;
}

double
linked_by_index (const int *next, const double *values)
{
  double sum = 0;
  /* { dg-optimized "loop prefetched: nodes from the trail" .+1 } */
  for (int i = 0; i >= 0; i = next[i])
    sum += values[i];
  return sum;
}

double
gathered (const int *places, const double *values, long count)
{
  double state = 0;
  /* { dg-optimized "loop prefetched: what later indices lead to" .+1 } */
  for (long i = 0; i < count; i++)
    state = state / 3 + values[places[i]];
  return state;
}

/* { dg-optimized "loop prefetched: nodes from the trail" .+2 } */
static long
keys_below (const struct node *node)
{
  return node ? node->key
                    + (keys_below (node->next) + keys_below (node->other)) / 2
              : 0;
}

long
recursive (const struct node *root)
{
  return keys_below (root);
}

const struct node *
descent (const struct node *node, long key)
{
  /* { dg-bogus "prefetched" .+1 } */
  while (node && node->key != key)
    node = key < node->key ? node->next : node->other;
  return node;
}

const struct node *
hash_chain (struct node **table, long key)
{
  const struct node *node = table[key % 1021];
  /* { dg-bogus "prefetched" .+1 } */
  while (node && node->key != key)
    node = node->next;
  return node;
}

double
small_table (const unsigned char *bytes, const double *values, long count)
{
  double state = 0;
  /* { dg-bogus "prefetched" .+1 } */
  for (long i = 0; i < count; i++)
    state = state / 3 + values[bytes[i]];
  return state;
}

/* { dg-final { scan-assembler DSWP_run_2 5 } } */

double log1p (double);

struct scatter
{
  double *sums;
  const double *values;
  const int *indices;
  long count;
};

/* GCC loads the members again after each call.  */
void
indices_in_structure (const struct scatter *job)
{
  /* { dg-optimized "loop prefetched: what later indices lead to" .+1 } */
  for (long i = 0; i < job->count; i++)
    job->sums[job->indices[i]] += log1p (job->values[i]);
}
