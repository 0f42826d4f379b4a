# Pipelined loops run before, inside and after the program's own parallel
# region, which keeps its team.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

cat > main.c << 'END'
#include "run.h"
#include <omp.h>
OPAQUE double total (const struct node *node) {
  double sum = 0;
  for (; node; node = node->next) sum += weigh (node->value);
  return sum; }
SEQUENTIAL int main (void) {
  double sums[12];
  show_real (total (nodes));
#pragma omp parallel for num_threads (3)
  for (int i = 0; i < 12; i++)
    sums[i] = total (&nodes[i]) + omp_get_num_threads ();
  show_bytes (sums, sizeof sums);
  show_real (total (nodes));
  show_integer (omp_get_max_threads ()); }
END
compare_builds -fopenmp main.c
