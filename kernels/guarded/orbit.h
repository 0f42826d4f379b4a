/* A function that returns its results through pointers, and is too long for
   GCC to inline at two calls.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <math.h>

constexpr int NEWTON_STEPS = 3;
constexpr int ORBIT_COUNT = 200000;

/* Store in *X and *Y where a body on an orbit of ECCENTRICITY is at the mean
   anomaly TIME.  */
static void
locate (double time, double eccentricity, double *x, double *y)
{
  double anomaly = time + eccentricity * sin (time);
  for (int step = 0; step < NEWTON_STEPS; step++)
    anomaly -= (anomaly - eccentricity * sin (anomaly) - time)
               / (1 - eccentricity * cos (anomaly));
  *x = cos (anomaly) - eccentricity;
  *y = sqrt (1 - eccentricity * eccentricity) * sin (anomaly);
}
