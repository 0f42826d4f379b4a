/* The loops of the sweep, in C.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/sweep/loops.h"

#include "kernels/sweep/work.h"

struct item
{
  const struct item *next;
  double value;
  char name[32];
};

struct branch
{
  const struct branch *left, *right;
  double value;
  char name[24];
};

static const struct item *head;
static const struct branch *root;

void
build_list (const struct input *input)
{
  struct item *items = allocate (input->count, sizeof *items);
  for (size_t index = 0; index < input->count; index++)
    {
      struct item *item = &items[input->indices[index]];
      *item = (struct item){ .next = head, .value = input->values[index] };
      head = item;
    }
}

/* The node that stands at PLACE in a heap, or null.  */
static struct branch *
branch_at (const struct input *input, struct branch *branches, size_t place)
{
  return place < input->count ? &branches[input->indices[place]] : nullptr;
}

void
build_tree (const struct input *input)
{
  struct branch *branches = allocate (input->count, sizeof *branches);
  for (size_t place = 0; place < input->count; place++)
    branches[input->indices[place]] = (struct branch){
      .left = branch_at (input, branches, 2 * place + 1),
      .right = branch_at (input, branches, 2 * place + 2),
      .value = input->values[place],
    };
  root = branch_at (input, branches, 0);
}

double
loop_map (const void *data)
{
  const struct input *input = data;
  for (size_t index = 0; index < input->count; index++)
    input->results[index] = damped_wave (input->values[index]);
  return 0;
}

double
loop_scale (const void *data)
{
  const struct input *input = data;
  for (size_t index = 0; index < input->count; index++)
    input->results[index] = input->results[index] / 2 + input->values[index];
  return 0;
}

double
loop_sum (const void *data)
{
  const struct input *input = data;
  double sum = 0;
  for (size_t index = 0; index < input->count; index++)
    sum += continued_fraction (input->values[index]);
  return sum;
}

double
loop_chain (const void *data)
{
  const struct input *input = data;
  double first = 0, second = 0;
  for (size_t index = 0; index < input->count; index++)
    {
      first = sin (first + input->values[index]);
      second = cos (second + first);
    }
  return second;
}

double
loop_search (const void *data)
{
  const struct input *input = data;
  size_t index = 0;
  while (index < input->count && damped_wave (input->values[index]) < 1)
    index++;
  return index;
}

double
loop_gather (const void *data)
{
  const struct input *input = data;
  for (size_t index = 0; index < input->count; index++)
    input->results[index] = 1 / (1 + input->values[input->indices[index]]);
  return 0;
}

double
loop_scatter (const void *data)
{
  const struct input *input = data;
  for (size_t index = 0; index < input->count; index++)
    input->results[input->indices[index]] += log1p (input->values[index]);
  return 0;
}

double
loop_rows (const void *data)
{
  const struct input *input = data;
  for (size_t row = 0; row < input->count / ROW_LENGTH; row++)
    {
      double sum = 0;
      for (int entry = input->row_starts[row];
           entry < input->row_starts[row + 1]; entry++)
        sum += input->values[entry] * input->values[input->indices[entry]];
      input->results[row] = sum;
    }
  return 0;
}

double
loop_stencil (const void *data)
{
  const struct input *input = data;
  const long side = (long)sqrt (input->count);
  double *grid = input->results;
  for (int step = 0; step < STENCIL_STEPS; step++)
    for (long row = 1; row < side - 1; row++)
      for (long column = 1; column < side - 1; column++)
        {
          double *cell = &grid[row * side + column];
          *cell = (cell[-side] + cell[-1] + *cell + cell[1] + cell[side]) / 5;
        }
  return 0;
}

double
loop_list_sum (const void *data)
{
  (void)data;
  double sum = 0;
  for (const struct item *item = head; item; item = item->next)
    sum += item->value;
  return sum;
}

double
loop_list_work (const void *data)
{
  (void)data;
  double sum = 0;
  for (const struct item *item = head; item; item = item->next)
    sum += damped_wave (item->value);
  return sum;
}

static double
sum_branches (const struct branch *branch)
{
  return branch ? sum_branches (branch->left) + branch->value
                      + sum_branches (branch->right)
                : 0;
}

double
loop_tree_sum (const void *data)
{
  (void)data;
  return sum_branches (root);
}

static double
work_on_branches (const struct branch *branch)
{
  return branch ? work_on_branches (branch->left) + heavy_term (branch->value)
                      + work_on_branches (branch->right)
                : 0;
}

double
loop_tree_work (const void *data)
{
  (void)data;
  return work_on_branches (root);
}
