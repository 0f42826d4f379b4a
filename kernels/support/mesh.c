/* Building meshes, and summing up their forces.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/mesh.h"

#include <stdlib.h>
#include <string.h>

#include "kernels/support/random.h"

constexpr int EDGES_PER_POINT = 6;
/* How far apart the numbers of an edge's points can be.  */
constexpr int NEIGHBOURHOOD = 200;

/* Return the sum of the squared forces of the mesh at DATA, and clear them. */
static double
digest_forces (const void *data)
{
  const struct mesh *mesh = data;
  double sum = 0;
  for (size_t point = 0; point < mesh->point_count; point++)
    {
      sum += mesh->forces[point] * mesh->forces[point];
      mesh->forces[point] = 0;
    }
  return sum;
}

void
run_on_mesh (kernel_function *function, size_t point_count)
{
  size_t edge_count = point_count * EDGES_PER_POINT;
  struct mesh mesh = {
    .point_count = point_count,
    .edge_count = edge_count,
    .from = allocate (edge_count, sizeof (int)),
    .to = allocate (edge_count, sizeof (int)),
    .positions = random_array (point_count, random_fraction),
    .forces = allocate (point_count, sizeof (double)),
  };
  memset (mesh.forces, 0, point_count * sizeof (double));
  for (size_t edge = 0; edge < edge_count; edge++)
    {
      size_t point = edge / EDGES_PER_POINT;
      mesh.from[edge] = point;
      mesh.to[edge] = (point + random_below (NEIGHBOURHOOD)) % point_count;
    }
  run_passes ((struct workload){
      .function = function, .data = &mesh, .digest = digest_forces });
  free (mesh.from);
  free (mesh.to);
  free (mesh.positions);
  free (mesh.forces);
}
