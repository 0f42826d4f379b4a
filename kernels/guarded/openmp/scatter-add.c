/* The OpenMP twin of scatter-add.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/mesh.h"

/* Add up the forces in the mesh at DATA.  */
static double
scatter_add (const void *data)
{
  const struct mesh *mesh = data;
  double *forces = mesh->forces;
#pragma omp parallel for reduction(+ : forces[ : mesh->point_count])
  for (size_t edge = 0; edge < mesh->edge_count; edge++)
    {
      int from = mesh->from[edge], to = mesh->to[edge];
      double force = released (mesh->positions[to] - mesh->positions[from]);
      forces[from] += force;
      forces[to] -= force;
    }
  return 0;
}

int
main (int argc, char **argv)
{
  run_on_mesh (scatter_add, scaled_size (argc, argv, MESH_POINTS));
}
