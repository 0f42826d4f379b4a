/* The pragma holds in every instance of a template.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

template <typename number>
void
map (number *to, int count)
{
#pragma dswp off
  /* { dg-missed "switched off in the source" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = weigh (i);
}

template void map (float *, int);
template void map (double *, int);

/* { dg-final { scan-assembler DSWP_run 0 } } */
