/* A function that is not inlined sets errno, by assignment or through strtol,
 * in a single iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <errno.h>
#include <stdlib.h>

enum
{
  N = 40000
};
uint64_t out[N];

__attribute__ ((noinline)) static uint64_t
checked (int i)
{
  if (i == 31007)
    errno = EILSEQ;
  return churn (i);
}

OPAQUE static void
assign (void)
{
  for (int i = 0; i < N; i++)
    out[i] = checked (i);
}

OPAQUE static void
parse (const char *good, const char *bad)
{
  for (int i = 0; i < N; i++)
    out[i] = churn (i + (uint64_t)strtol (i == 29001 ? bad : good, NULL, 10));
}

int
main (void)
{
  errno = 0;
  assign ();
  show_value ("assigned", errno);
  parse ("12", "99999999999999999999999");
  show_value ("parsed", errno);
  show ("out", out, sizeof out);
  return 0;
}
