/* Points joined by edges, with a force on each point.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/harness.h"

struct mesh
{
  size_t point_count, edge_count;
  /* The two points of each edge.  They are near each other in number.  */
  int *from, *to;
  /* One of each for every point.  Each pass starts with no force.  */
  double *positions, *forces;
};

/* Run the passes of FUNCTION on a struct mesh of POINT_COUNT points, and
   report the sum of the squares of the forces.  */
void run_on_mesh (kernel_function *function, size_t point_count);
