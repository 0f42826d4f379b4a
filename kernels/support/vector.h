/* Vectors in space.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

struct vector
{
  double x, y, z;
};

static inline struct vector
plus (struct vector one, struct vector other)
{
  return (struct vector){ one.x + other.x, one.y + other.y, one.z + other.z };
}

static inline struct vector
minus (struct vector one, struct vector other)
{
  return (struct vector){ one.x - other.x, one.y - other.y, one.z - other.z };
}

static inline struct vector
times (double factor, struct vector one)
{
  return (struct vector){ factor * one.x, factor * one.y, factor * one.z };
}

static inline double
dot (struct vector one, struct vector other)
{
  return one.x * other.x + one.y * other.y + one.z * other.z;
}

static inline struct vector
cross (struct vector one, struct vector other)
{
  return (struct vector){ one.y * other.z - one.z * other.y,
                          one.z * other.x - one.x * other.z,
                          one.x * other.y - one.y * other.x };
}
