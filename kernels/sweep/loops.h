/* The loops of the sweep, one for each thing that dswp does.  Each language
   has them all, written as its users would, and builds its own lists and
   trees.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C"
{
#endif

#include "kernels/support/harness.h"

  enum
  {
    /* The mean entries in a row of the sparse matrix.  */
    ROW_LENGTH = 5,
    /* How often the stencil goes over its grid.  */
    STENCIL_STEPS = 4
  };

  /* What every loop is given.  Each array has COUNT elements.  */
  struct input
  {
    size_t count;
    /* Each is strictly between 0 and 1.  */
    const double *values;
    double *results;
    /* The numbers below COUNT, in a random order.  */
    const int *indices;
    /* Where each of COUNT / ROW_LENGTH rows begins, and the last one ends.  */
    const int *row_starts;
  };

  /* These put the values of INPUT into nodes that lie as its indices do.  */
  void build_list (const struct input *input);
  void build_tree (const struct input *input);

  kernel_function loop_map, loop_scale, loop_sum, loop_chain, loop_search,
      loop_gather, loop_scatter, loop_rows, loop_stencil, loop_list_sum,
      loop_list_work, loop_tree_sum, loop_tree_work;

#ifdef __cplusplus
}
#endif
