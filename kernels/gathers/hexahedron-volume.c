/* HexahedronVolume on a mesh in natural order.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/gathers/hexahedron-volume.h"

int
main (int argc, char **argv)
{
  run_on_hexahedra (hexahedron_volume,
                    scaled_size (argc, argv, LARGE_ELEMENT_COUNT),
                    NUMBERING_NATURAL);
}
