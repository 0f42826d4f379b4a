/* The caller has a locale of its own, in which the pure functions towupper and
 * iswalpha know more letters than they do in other threads.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <ctype.h>
#include <locale.h>
#include <wctype.h>

enum
{
  N = 60000
};

__attribute__ ((noinline, pure)) static uint64_t
fold (unsigned letter)
{
  return towupper (letter) + !iswalpha (letter) + toupper (letter & 127);
}

int
main (void)
{
  locale_t unicode = newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  if (unicode)
    uselocale (unicode);
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    sum += churn (fold (churn (i) % 0x500));
  show_value ("sum", sum);
  return 0;
}
