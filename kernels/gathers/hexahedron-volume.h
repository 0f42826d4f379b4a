/* HexahedronVolume: the volume of each element, from its gathered nodes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/gathers/element.h"

/* Set the volumes of the mesh at DATA.  */
static double
hexahedron_volume (const void *data)
{
  const struct hexahedra *mesh = data;
  for (size_t element = 0; element < mesh->count; element++)
    {
      struct vector at[CORNERS];
      gather (&mesh->positions, mesh->nodes[element], at);
      mesh->volumes[element] = volume_of (at);
    }
  return 0;
}
