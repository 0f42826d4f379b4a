/* Strings and file names from the source stay text in the dumps.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

/* { dg-final { scan-dump *.yaml {^loop: ['"].*: #&lt;} 1 } } */
/* { dg-final { scan-dump *.dot {^  label="a\\"b: #&amp;lt;} 1 } } */
/* { dg-final { scan-dump *.dot {^  n\d+ \[label="([^"\\]|\\.)*&amp;lt;([^"\\]|\\.)*"\];$} 1 } } */

#line 1 "../a\"b: #&lt;.c"
uint64_t
total (int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    sum += hash ("\"]; x -> y; &lt; {"[i % 16]);
  return sum;
}
