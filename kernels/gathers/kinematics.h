/* CalcKinematicsForElems: each element's volume and characteristic length, and
   its rates of strain half a time step ago.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <math.h>

#include "kernels/gathers/element.h"

constexpr double time_step = 0.01;

/* Return twice the area of a face with the diagonals FIRST and SECOND,
   squared.  */
static inline double
face_size (struct vector first, struct vector second)
{
  struct vector normal = cross (first, second);
  return dot (normal, normal);
}

/* Return the area of the largest face between the corners AT.  */
static double
largest_face (const struct vector at[CORNERS])
{
  static const enum corner faces[][4]
      = { { ORIGIN, XY, X, Y }, { Z, XYZ, XZ, YZ },   { ORIGIN, XZ, X, Z },
          { Y, XYZ, XY, YZ },   { ORIGIN, YZ, Y, Z }, { X, XYZ, XY, XZ } };
  double largest = 0;
  for (size_t face = 0; face < sizeof faces / sizeof *faces; face++)
    {
      const enum corner *ends = faces[face];
      double size = face_size (minus (at[ends[1]], at[ends[0]]),
                               minus (at[ends[3]], at[ends[2]]));
      largest = size > largest ? size : largest;
    }
  return sqrt (largest) / 2;
}

/* How a vector changes along the three axes of an element, at its centre.  */
struct slopes
{
  struct vector first, second, third;
};

/* Return the slopes of the corner values AT, times four.  */
static inline struct slopes
slopes_of (const struct vector at[CORNERS])
{
  struct vector all = minus (at[XYZ], at[ORIGIN]), x = minus (at[X], at[YZ]);
  struct vector y = minus (at[Y], at[XZ]), z = minus (at[Z], at[XY]);
  return (struct slopes){ minus (plus (all, x), plus (y, z)),
                          minus (plus (all, y), plus (x, z)),
                          minus (plus (all, z), plus (x, y)) };
}

/* Return the diagonal of the velocity gradient, for the corners AT with the
   VELOCITIES.  */
static struct vector
strain_rate (const struct vector at[CORNERS],
             const struct vector velocities[CORNERS])
{
  struct slopes place = slopes_of (at), speed = slopes_of (velocities);
  struct vector first = cross (place.second, place.third);
  struct vector second = cross (place.third, place.first);
  struct vector third = cross (place.first, place.second);
  struct vector rate = {
    first.x * speed.first.x + second.x * speed.second.x
        + third.x * speed.third.x,
    first.y * speed.first.y + second.y * speed.second.y
        + third.y * speed.third.y,
    first.z * speed.first.z + second.z * speed.second.z
        + third.z * speed.third.z,
  };
  return times (1 / dot (place.first, first), rate);
}

/* Set all results of the mesh at DATA.  */
static double
kinematics (const void *data)
{
  const struct hexahedra *mesh = data;
  for (size_t element = 0; element < mesh->count; element++)
    {
      struct vector at[CORNERS], velocities[CORNERS];
      gather (&mesh->positions, mesh->nodes[element], at);
      double volume = volume_of (at);
      mesh->volumes[element] = volume;
      mesh->lengths[element] = volume / largest_face (at);

      gather (&mesh->velocities, mesh->nodes[element], velocities);
      for (int corner = 0; corner < CORNERS; corner++)
        at[corner]
            = minus (at[corner], times (time_step / 2, velocities[corner]));
      set_value (&mesh->strain_rates, element, strain_rate (at, velocities));
    }
  return 0;
}
