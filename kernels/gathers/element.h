/* The geometry of one hexahedron, for the three kernels that Jacob and others
   draw from LULESH (Progressive Codesign of an Architecture and Compiler Using
   a Proxy Application, 2015).

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/hexahedra.h"

/* Corners, by the axes in which they are on the far side.  */
enum corner
{
  ORIGIN,
  X,
  Y,
  XY,
  Z,
  XZ,
  YZ,
  XYZ
};

static inline double
triple_product (struct vector first, struct vector second, struct vector third)
{
  return dot (first, cross (second, third));
}

/* Return the volume inside the corners AT, as a sum of three determinants
   (Grandy, Efficient Computation of Volume of Hexahedral Cells, 1997).  */
static inline double
volume_of (const struct vector at[CORNERS])
{
  const double divisor = 12;
  struct vector to_x = minus (at[XYZ], at[X]), to_y = minus (at[XYZ], at[Y]);
  struct vector to_z = minus (at[XYZ], at[Z]);
  struct vector yz = minus (at[YZ], at[ORIGIN]),
                xz = minus (at[XZ], at[ORIGIN]);
  struct vector xy = minus (at[XY], at[ORIGIN]);
  return (triple_product (plus (to_x, yz), to_y, xy)
          + triple_product (yz, plus (to_y, xz), to_z)
          + triple_product (to_x, xz, plus (to_z, xy)))
         / divisor;
}

/* Set VALUES to those of FIELD at the NODES of an element.  */
static inline void
gather (const struct field *field, const int nodes[CORNERS],
        struct vector values[CORNERS])
{
  for (int corner = 0; corner < CORNERS; corner++)
    values[corner] = value_at (field, nodes[corner]);
}
