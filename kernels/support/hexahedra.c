/* Building meshes of hexahedra.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/hexahedra.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "kernels/support/random.h"

/* How far a node may be from its place on the grid.  */
constexpr double bend = 0.2;

/* Return a sum over the results in the mesh at DATA.  */
static double
digest_results (const void *data)
{
  const struct hexahedra *mesh = data;
  double sum = 0;
  for (size_t element = 0; element < mesh->count; element++)
    {
      struct vector rate = value_at (&mesh->strain_rates, element);
      sum += mesh->volumes[element] * mesh->lengths[element]
             + dot (rate, rate);
    }
  return sum;
}

/* Return COUNT vectors of random fractions.  */
static struct field
random_field (size_t count)
{
  struct field field;
  field.x = random_array (count, random_fraction);
  field.y = random_array (count, random_fraction);
  field.z = random_array (count, random_fraction);
  return field;
}

static void
free_field (struct field field)
{
  free (field.x);
  free (field.y);
  free (field.z);
}

/* Return a new array with the number of each of COUNT things.  */
static size_t *
make_numbers (size_t count, enum numbering numbering)
{
  if (numbering == NUMBERING_SHUFFLED)
    return random_permutation (count);
  size_t *numbers = allocate (count, sizeof *numbers);
  for (size_t index = 0; index < count; index++)
    numbers[index] = index;
  return numbers;
}

/* Move the nodes of MESH, which have NUMBERS, near a grid of SIDE cubed.  */
static void
place_nodes (struct hexahedra *mesh, const size_t *numbers, size_t side)
{
  for (size_t z = 0; z < side; z++)
    for (size_t y = 0; y < side; y++)
      for (size_t x = 0; x < side; x++)
        {
          size_t node = *numbers++;
          set_value (&mesh->positions, node,
                     plus ((struct vector){ x, y, z },
                           times (bend, value_at (&mesh->positions, node))));
        }
}

/* Give the elements of MESH, which are EDGE cubed, their nodes.  */
static void
connect_elements (struct hexahedra *mesh, size_t edge,
                  enum numbering numbering)
{
  assert (edge > 0);
  size_t side = edge + 1;
  size_t *nodes = make_numbers (side * side * side, numbering);
  size_t *elements = make_numbers (mesh->count, numbering);
  place_nodes (mesh, nodes, side);
  for (size_t element = 0; element < mesh->count; element++)
    for (size_t corner = 0; corner < CORNERS; corner++)
      {
        size_t place = elements[element];
        size_t x = place % edge + (corner & 1);
        size_t y = place / edge % edge + (corner >> 1 & 1);
        size_t z = place / edge / edge + (corner >> 2);
        size_t node = nodes[(z * side + y) * side + x];
        mesh->nodes[element][corner] = (int)node;
        mesh->corners[element][corner] = value_at (&mesh->positions, node);
      }
  free (nodes);
  free (elements);
}

void
run_on_hexahedra (kernel_function *function, size_t count,
                  enum numbering numbering)
{
  size_t edge = (size_t)ceil (cbrt (count));
  size_t node_count = (edge + 1) * (edge + 1) * (edge + 1);
  struct hexahedra mesh = { .count = edge * edge * edge };
  mesh.nodes = allocate (mesh.count, sizeof *mesh.nodes);
  mesh.corners = allocate (mesh.count, sizeof *mesh.corners);
  mesh.positions = random_field (node_count);
  mesh.velocities = random_field (node_count);
  mesh.volumes = random_array (mesh.count, random_fraction);
  mesh.lengths = random_array (mesh.count, random_fraction);
  mesh.strain_rates = random_field (mesh.count);
  connect_elements (&mesh, edge, numbering);
  run_passes ((struct workload){
      .function = function, .data = &mesh, .digest = digest_results });
  free (mesh.nodes);
  free (mesh.corners);
  free_field (mesh.positions);
  free_field (mesh.velocities);
  free (mesh.volumes);
  free (mesh.lengths);
  free_field (mesh.strain_rates);
}
