/* The arithmetic that the sweep's C and C++ loops share.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <math.h>

static inline double
damped_wave (double value)
{
  return exp (-value) * sin (value);
}

static inline double
continued_fraction (double value)
{
  return 1 / (1 + value / (2 + value / (3 + value / (4 + value))));
}

static inline double
heavy_term (double value)
{
  return pow (damped_wave (value) + 1, value) / log (2 + value)
         + cos (value) / atan (1 + value);
}
