/* A call that keeps a loop sequential is named.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

#include <stdlib.h>

void elsewhere (double);

void
external (int count)
{
  /* { dg-missed "calls 'elsewhere', which is in another file .-flto may help" .+1 } */
  for (int i = 0; i < count; i++)
    elsewhere (weigh (i));
}

void
indirect (void (*callee) (double), int count)
{
  /* { dg-missed "calls a function through a pointer" .+1 } */
  for (int i = 0; i < count; i++)
    callee (weigh (i));
}

void
library (int count)
{
  /* { dg-missed "calls 'system', whose effects are unknown" .+1 } */
  for (int i = 0; i < count; i++)
    system (hash (i) % 2 ? "a" : "b");
}
