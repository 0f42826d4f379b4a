/* A function that calls only the runtime saves no registers for that call.

   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-final { scan-assembler {DSWP_run_2} 1 } } */
/* { dg-final { scan-assembler {(?s)\mshares:(?:(?!\.size).)*\mpush} 0 } } */

void
shares (double *results, const double *values, const int *indices, long count)
{
  /* { dg-optimized "loop prefetched" .+1 } */
  for (long i = 0; i < count; i++)
    results[i] = 1 / (1 + values[indices[i]]);
}
