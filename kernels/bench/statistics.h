/* Summaries of noisy measurements, one per round.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

/* The middle and the ends of some numbers.  */
struct spread
{
  double lowest, median, highest;
};

/* Return the spread of the ROUNDS numbers at VALUES.  */
struct spread spread_of (const double *values, int rounds);

/* Return the median over ROUNDS of NUMERATORS divided by DENOMINATORS of the
   same round.  Pairing them cancels slow changes in the machine's speed.  */
double median_ratio (const double *numerators, const double *denominators,
                     int rounds);
