/* The program of the sweep.  It runs the loop that it is named after, and
   repeats a short one so that a pass is long enough to time.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/support/random.h"
#include "kernels/sweep/loops.h"

constexpr int USUAL_COUNT = 1000000;
/* The iterations in a pass over a small input, by their weight.  */
constexpr int LIGHT = 12000000;
constexpr int HEAVY = 1000000;

struct loop
{
  const char *name;
  kernel_function *function;
  size_t pass_iterations;
  /* This may be null.  */
  void (*build) (const struct input *input);
};

static const struct loop loops[] = {
  { "map", loop_map, HEAVY, nullptr },
  { "scale", loop_scale, LIGHT, nullptr },
  { "sum", loop_sum, LIGHT, nullptr },
  { "chain", loop_chain, HEAVY, nullptr },
  { "search", loop_search, HEAVY, nullptr },
  { "gather", loop_gather, LIGHT, nullptr },
  { "scatter", loop_scatter, HEAVY, nullptr },
  { "rows", loop_rows, LIGHT, nullptr },
  { "stencil", loop_stencil, HEAVY, nullptr },
  { "list-sum", loop_list_sum, LIGHT, build_list },
  { "list-work", loop_list_work, HEAVY, build_list },
  { "tree-sum", loop_tree_sum, LIGHT, build_tree },
  { "tree-work", loop_tree_work, HEAVY, build_tree },
  { nullptr, nullptr, 0, nullptr },
};

static const struct loop *
find_loop (const char *name)
{
  for (const struct loop *loop = loops; loop->name; loop++)
    if (strcmp (loop->name, name) == 0)
      return loop;
  errx (EXIT_FAILURE, "there is no loop '%s'", name);
}

static int *
make_indices (size_t count)
{
  size_t *order = random_permutation (count);
  int *indices = allocate (count, sizeof *indices);
  for (size_t index = 0; index < count; index++)
    indices[index] = (int)order[index];
  free (order);
  return indices;
}

static int *
make_row_starts (size_t count)
{
  const size_t rows = count / ROW_LENGTH;
  int *starts = allocate (rows + 1, sizeof *starts);
  for (size_t row = 0; row < rows; row++)
    starts[row] = (int)(row * ROW_LENGTH + random_below (ROW_LENGTH));
  starts[rows] = (int)count;
  return starts;
}

static double
digest_results (const void *data)
{
  const struct input *input = data;
  return digest_numbers (input->results, input->count);
}

int
main (int argc, char **argv)
{
  static struct input input;
  const struct loop *loop = find_loop (basename (argv[0]));
  const size_t count = scaled_size (argc, argv, USUAL_COUNT);
  input = (struct input){ count, random_array (count, random_fraction),
                          random_array (count, random_fraction),
                          make_indices (count), make_row_starts (count) };
  if (loop->build)
    loop->build (&input);
  /* A first pass is then a first walk, which pays for the trail.  */
  const bool is_one_walk = loop->build && count >= USUAL_COUNT;
  run_passes ((struct workload){
      .function = loop->function,
      .data = &input,
      .repeats = is_one_walk ? 0 : loop->pass_iterations / count,
      .digest = digest_results });
}
