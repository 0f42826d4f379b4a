/* Workers use the calling thread's locale, also when that changes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <locale.h>
#include <stdlib.h>
#include <wchar.h>

/* GCC 16 would take it that this snprintf cannot fail.  */
/* { dg-options "-fno-printf-return-value" } */

OPAQUE uint64_t
total (int count)
{
  uint64_t sum = 0;
  /* { dg-optimized {2 stages \(parallel, ordered\)} .+1 } */
  for (int i = 0; i < count; i++)
    {
      char text[16];
      sum = sum * 3 + snprintf (text, sizeof text, "%lc", (wint_t)(i + 1));
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  const locale_t unicode = newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL);
  if (!unicode)
    abort ();
  uselocale (unicode);
  show_integer (total (COUNT / 2));
  uselocale (LC_GLOBAL_LOCALE);
  show_integer (total (COUNT / 2));
  freelocale (unicode);
}
