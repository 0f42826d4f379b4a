/* The work per element, and the sizes, that the guarded kernels share with
   their OpenMP twins.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <math.h>
#include <stddef.h>

constexpr int SWING_STEPS = 24;
/* How many swings make a pass.  */
constexpr int SWING_COUNT = 400000;
constexpr int FILTER_WIDTH = 5;
constexpr int IMAGE_ORDER = 1200;
constexpr int DISTANCE_ORDER = 400;
constexpr int MESH_POINTS = 65000;
constexpr int PARTICLE_COUNT = 300000;
constexpr int CURVE_POINTS = 16;
constexpr int CURVE_COUNT = 800000;
constexpr int BIN_COUNT = 64;
constexpr int LINE_COUNT = 90000;
constexpr int CHARGE_COUNT = 5500;
constexpr int ELIMINATION_ORDER = 700;
constexpr int GRID_ORDER = 500;
constexpr int TIME_STEPS = 60;
/* How many items a twin deals out at once.  */
constexpr int BATCH_SIZE = 1024;

/* The state of a pendulum.  */
struct pendulum
{
  double angle, speed;
};

/* Return the state of a pendulum some time after it had ANGLE and SPEED.  */
static inline struct pendulum
swing (double angle, double speed)
{
  const double interval = 0.05, sine_term = 1.0 / 6;
  for (int step = 0; step < SWING_STEPS; step++)
    {
      speed -= interval * angle * (1 - sine_term * angle * angle);
      angle += interval * speed;
    }
  return (struct pendulum){ angle, speed };
}

/* Return where a pendulum that is let go at ANGLE is some time later.  This
   takes numbers between 0 and 1 to such numbers.  */
static inline double
released (double angle)
{
  return swing (angle, 0).angle;
}

/* Return a mean of the square of pixels at CORNER, whose rows are STRIDE
   apart, that favours those like its centre.  */
static inline double
smoothed_pixel (const double *corner, size_t stride)
{
  double centre = corner[FILTER_WIDTH / 2 * (stride + 1)];
  double sum = 0, weights = 0;
  for (size_t row = 0; row < FILTER_WIDTH; row++)
    for (size_t column = 0; column < FILTER_WIDTH; column++)
      {
        double pixel = corner[row * stride + column];
        double weight = 1 / (1 + (pixel - centre) * (pixel - centre));
        sum += weight * pixel;
        weights += weight;
      }
  return sum / weights;
}

/* Return the distance between the vectors A and B, of LENGTH.  */
static inline double
distance (const double *a, const double *b, size_t length)
{
  double sum = 0;
  for (size_t index = 0; index < length; index++)
    sum += (a[index] - b[index]) * (a[index] - b[index]);
  return sqrt (sum);
}

/* Return the point at TIME on the Bezier curve with the COUNT points at
   CONTROL.  SCRATCH has room for as many.  */
static inline double
curve_point (const double *control, size_t count, double time, double *scratch)
{
  for (size_t index = 0; index < count; index++)
    scratch[index] = control[index];
  for (size_t left = count - 1; left > 0; left--)
    for (size_t index = 0; index < left; index++)
      scratch[index] += time * (scratch[index + 1] - scratch[index]);
  return scratch[0];
}

/* Return the energy of two charges at A and B.  */
static inline double
pair_energy (double a, double b)
{
  const double softening = 0.01;
  return 1 / sqrt ((a - b) * (a - b) + softening);
}

/* Replace each inner cell of ROW, in a grid of ORDER, by the mean of its
   neighbours.  */
static inline void
relax_row (double *row, size_t order)
{
  const double *above = row - order, *below = row + order;
  for (size_t column = 1; column < order - 1; column++)
    row[column]
        = (row[column - 1] + row[column + 1] + above[column] + below[column])
          / 4;
}
