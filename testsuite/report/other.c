/* Callees for known.c.  SPDX-License-Identifier: GPL-3.0-or-later  */

double
advance (double *state)
{
  return *state = *state * 0.5 + 1;
}

void
add_to (double *sum, double term)
{
  *sum += term;
}
