/* An unstructured mesh of four-faced cells, with values on the faces.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/harness.h"
#include "kernels/support/vector.h"

struct cell_mesh
{
  size_t cell_count;
  /* The faces of cell N are FACES[FIRST_FACE[N]] up to FACES[FIRST_FACE[N +
   * 1]].  */
  int *first_face, *faces;
  /* One of each for every face.  Faces are numbered at random.  */
  double *values, *areas;
  struct vector *normals;
  /* One of each for every cell.  */
  double *volumes;
  struct vector *gradients;
};

/* Run the passes of FUNCTION on a struct cell_mesh of CELL_COUNT cells, and
   report a sum over the gradients.  */
void run_on_cells (kernel_function *function, size_t cell_count);
