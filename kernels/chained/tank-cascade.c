/* Three floating-point recurrences over an array.  Rain fills a tank that
   drains into a second, and that into a third; each level is integrated in
   many small steps.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/array.h"

constexpr int READING_COUNT = 60000;
constexpr int STEPS_PER_READING = 100;

constexpr double time_step = 0.002;

/* Return the flow out of a tank filled to LEVEL.  */
static double
outflow (double level)
{
  return level * level;
}

/* Return what LEVEL becomes between two readings, given INFLOW.  */
static double
next_level (double level, double inflow)
{
  for (int step = 0; step < STEPS_PER_READING; step++)
    level += time_step * (inflow - outflow (level));
  return level;
}

/* Return what leaves the last tank, given the array of rainfall at DATA.  */
static double
tank_cascade (const void *data)
{
  const struct array *rain = data;
  double upper = 0, middle = 0, lower = 0, discharge = 0;
  for (size_t reading = 0; reading < rain->count; reading++)
    {
      upper = next_level (upper, rain->values[reading]);
      middle = next_level (middle, outflow (upper));
      lower = next_level (lower, outflow (middle));
      discharge += outflow (lower);
    }
  return discharge;
}

int
main (int argc, char **argv)
{
  run_on_array (tank_cascade, scaled_size (argc, argv, READING_COUNT), 0);
}
