/* CalcKinematicsForElems on a mesh whose elements and nodes are numbered at
   random.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/gathers/kinematics.h"

int
main (int argc, char **argv)
{
  run_on_hexahedra (kinematics, scaled_size (argc, argv, LARGE_ELEMENT_COUNT),
                    NUMBERING_SHUFFLED);
}
