/* A range-for loop over a std::list, in a template that is used twice.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <list>

template <typename number>
OPAQUE number
total (const std::list<number> &terms)
{
  number sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (const number term : terms)
    sum += weigh (term);
  return sum;
}

SEQUENTIAL int
main ()
{
  show_real (total (std::list<double> (values, values + COUNT)));
  show_real (total (std::list<float> (values, values + COUNT)));
}
