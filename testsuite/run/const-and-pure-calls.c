/* Calls whose bodies are out of sight are judged by their attributes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE __attribute__ ((const)) uint64_t
digest (uint64_t key)
{
  return hash (hash (key));
}

OPAQUE __attribute__ ((pure)) uint64_t
look_up (int index)
{
  return keys[index];
}

OPAQUE uint64_t
total (int count)
{
  uint64_t sum = 0;
  /* { dg-optimized "on the caller, parallel" .+1 } */
  for (int i = 0; i < count; i++)
    sum = sum * 3 + digest (digest (look_up (i)));
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_integer (total (COUNT));
}
