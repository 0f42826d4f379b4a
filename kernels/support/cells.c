/* Building meshes of cells.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/cells.h"

#include <stdlib.h>

#include "kernels/support/random.h"

constexpr int FACES_PER_CELL = 4;
/* Each cell owns two faces, and has one each of the cells that come 1 and
   ROW before it.  */
constexpr int OWN_FACES = 2;
constexpr int ROW = 1000;

/* Return a sum over the gradients of the mesh at DATA.  */
static double
digest_gradients (const void *data)
{
  const struct cell_mesh *mesh = data;
  double sum = 0;
  for (size_t cell = 0; cell < mesh->cell_count; cell++)
    sum += dot (mesh->gradients[cell], mesh->gradients[cell]);
  return sum;
}

/* Return a new array of COUNT random vectors.  */
static struct vector *
random_vectors (size_t count)
{
  struct vector *vectors = allocate (count, sizeof *vectors);
  for (size_t index = 0; index < count; index++)
    {
      vectors[index].x = random_fraction ();
      vectors[index].y = random_fraction ();
      vectors[index].z = random_fraction ();
    }
  return vectors;
}

/* Give each cell of MESH its faces.  */
static void
connect_cells (struct cell_mesh *mesh)
{
  size_t count = mesh->cell_count;
  size_t *numbers = random_permutation (count * OWN_FACES);
  for (size_t cell = 0; cell <= count; cell++)
    mesh->first_face[cell] = (int)(cell * FACES_PER_CELL);
  for (size_t cell = 0; cell < count; cell++)
    {
      int *faces = &mesh->faces[cell * FACES_PER_CELL];
      faces[0] = (int)numbers[cell * OWN_FACES];
      faces[1] = (int)numbers[cell * OWN_FACES + 1];
      faces[2] = (int)numbers[(cell + count - 1) % count * OWN_FACES];
      faces[3]
          = (int)numbers[(cell + count * ROW - ROW) % count * OWN_FACES + 1];
    }
  free (numbers);
}

void
run_on_cells (kernel_function *function, size_t cell_count)
{
  size_t face_count = cell_count * OWN_FACES;
  struct cell_mesh mesh = { .cell_count = cell_count };
  mesh.first_face = allocate (cell_count + 1, sizeof (int));
  mesh.faces = allocate (cell_count * FACES_PER_CELL, sizeof (int));
  mesh.values = random_array (face_count, random_fraction);
  mesh.areas = random_array (face_count, random_fraction);
  mesh.normals = random_vectors (face_count);
  mesh.volumes = random_array (cell_count, random_fraction);
  mesh.gradients = random_vectors (cell_count);
  connect_cells (&mesh);
  run_passes ((struct workload){
      .function = function, .data = &mesh, .digest = digest_gradients });
  free (mesh.first_face);
  free (mesh.faces);
  free (mesh.values);
  free (mesh.areas);
  free (mesh.normals);
  free (mesh.volumes);
  free (mesh.gradients);
}
