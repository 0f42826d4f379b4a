/* A block of slightly bent hexahedra, stored as an unstructured mesh.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/harness.h"
#include "kernels/support/vector.h"

/* Bit 0 of a corner's number says that it is on the far side in x, bit 1 in
   y, and bit 2 in z.  */
constexpr int CORNERS = 8;
constexpr int LARGE_ELEMENT_COUNT = 1500000;

/* How elements and nodes are numbered.  */
enum numbering
{
  NUMBERING_NATURAL,
  NUMBERING_SHUFFLED
};

/* A vector for each node or element, in an array for each axis.  */
struct field
{
  double *x, *y, *z;
};

struct hexahedra
{
  size_t count;
  /* For each element: its nodes, and a copy of their positions.  */
  int (*nodes)[CORNERS];
  struct vector (*corners)[CORNERS];
  /* For each node.  */
  struct field positions, velocities;
  /* Results, for each element.  */
  double *volumes, *lengths;
  struct field strain_rates;
};

static inline struct vector
value_at (const struct field *field, size_t index)
{
  return (struct vector){ field->x[index], field->y[index], field->z[index] };
}

static inline void
set_value (const struct field *field, size_t index, struct vector value)
{
  field->x[index] = value.x;
  field->y[index] = value.y;
  field->z[index] = value.z;
}

/* Run the passes of FUNCTION on a struct hexahedra of about COUNT elements,
   and report a sum over the results.  */
void run_on_hexahedra (kernel_function *function, size_t count,
                       enum numbering numbering);
