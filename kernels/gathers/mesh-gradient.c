/* The gradient in each cell of an unstructured mesh, pulled from its faces.
   After Zope and Luke, A Shared Memory Parallel Block Streaming Model for
   Irregular Applications (2018).

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/cells.h"

constexpr int CELL_COUNT = 2000000;

/* Set the gradients of the mesh at DATA.  */
static double
mesh_gradient (const void *data)
{
  const struct cell_mesh *mesh = data;
  for (size_t cell = 0; cell < mesh->cell_count; cell++)
    {
      struct vector sum = { 0, 0, 0 };
      for (int side = mesh->first_face[cell];
           side < mesh->first_face[cell + 1]; side++)
        {
          int face = mesh->faces[side];
          sum = plus (sum, times (mesh->values[face] * mesh->areas[face],
                                  mesh->normals[face]));
        }
      mesh->gradients[cell] = times (1 / mesh->volumes[cell], sum);
    }
  return 0;
}

int
main (int argc, char **argv)
{
  run_on_cells (mesh_gradient, scaled_size (argc, argv, CELL_COUNT));
}
