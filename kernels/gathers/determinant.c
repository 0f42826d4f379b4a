/* Determinant: the volume of each element, from corners that have been
   gathered beforehand.  The numbering of the mesh makes no difference to it.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/gathers/element.h"

/* Set the volumes of the mesh at DATA.  */
static double
determinant (const void *data)
{
  const struct hexahedra *mesh = data;
  for (size_t element = 0; element < mesh->count; element++)
    mesh->volumes[element] = volume_of (mesh->corners[element]);
  return 0;
}

int
main (int argc, char **argv)
{
  run_on_hexahedra (determinant, scaled_size (argc, argv, LARGE_ELEMENT_COUNT),
                    NUMBERING_NATURAL);
}
