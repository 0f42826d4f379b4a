/* The driver behind `make bench'.  It runs programs that are already built,
   round after round, and prints one table.  It fails if a program does, or
   prints something other than its baseline.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <err.h>
#include <stdlib.h>

#include "kernels/bench/cores.h"
#include "kernels/bench/measure.h"
#include "kernels/bench/table.h"

int
main (int argc, char **argv)
{
  struct options options = parse_options (argc, argv);
  if (options.mode == MODE_ONE_CPU)
    pin_to_one_cpu ();

  struct timings *timings = calloc (options.kernel_count, sizeof *timings);
  if (!timings)
    err (EXIT_FAILURE, "cannot allocate the timings");

  /* Rounds are outermost, so that a noisy minute spoils one round of many
     kernels rather than many rounds of one.  */
  double scalings[ROUND_LIMIT];
  for (int round = 0; round < options.rounds; round++)
    {
      fprintf (stderr, "round %d of %d\n", round + 1, options.rounds);
      scalings[round] = two_core_scaling ();
      for (int kernel = 0; kernel < options.kernel_count; kernel++)
        measure_round (&options, options.kernels[kernel], round,
                       &timings[kernel]);
    }

  print_table (&options, timings, scalings);
  free (timings);
}
