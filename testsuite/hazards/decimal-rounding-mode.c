/* Each thread has its own rounding mode for decimal floating point.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

/* From libgcc.  */
void __dfp_set_round (int mode);

enum
{
  N = 100000,
  TOWARD_ZERO = 3
};

static union
{
  _Decimal64 number;
  uint64_t bits;
} quotients[N];

int
main (void)
{
  __dfp_set_round (TOWARD_ZERO);
  for (int i = 0; i < N; i++)
    quotients[i].number = (_Decimal64) (churn (i) % 1000) / 7;
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    sum = sum * 31 + quotients[i].bits;
  show_value ("quotients", sum);
}
