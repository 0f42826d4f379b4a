/* Four chaotic recurrences of unequal weight behind a list walk.  Each node
   disturbs the first map, and each map disturbs the next.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/list.h"
#include "kernels/support/logistic.h"

constexpr int NODE_COUNT = 80000;
constexpr int LIGHT_STEPS = 100;
constexpr int HEAVY_STEPS = 200;

/* Move STATE halfway to INPUT, and return it STEPS steps later.  */
static double
drive (double state, double input, size_t steps)
{
  return logistic_orbit ((state + input) / 2, steps);
}

/* Return the sum of the last map's states over the list at DATA.  */
static double
coupled_maps (const void *data)
{
  double first = 0, second = 0, third = 0, fourth = 0, sum = 0;
  for (const struct list_node *node = data; node; node = node->next)
    {
      first = drive (first, node->sample.values[MEASUREMENT], LIGHT_STEPS);
      second = drive (second, first, HEAVY_STEPS);
      third = drive (third, second, LIGHT_STEPS);
      fourth = drive (fourth, third, LIGHT_STEPS);
      sum += fourth;
    }
  return sum;
}

int
main (int argc, char **argv)
{
  run_on_list (coupled_maps, scaled_size (argc, argv, NODE_COUNT));
}
