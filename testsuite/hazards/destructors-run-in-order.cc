/* Each iteration constructs and destroys an object that records both, also
 * when it leaves early; one template gives the loop for several types.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 30000
};
static uint64_t history;

struct Scope
{
  uint64_t value;
  explicit Scope (uint64_t start) : value (start)
  {
    history = history * 3 + 1;
  }
  ~Scope () { history = history * 5 + value; }
};

template <typename Sum, typename Function>
OPAQUE Sum
fold (Function function, uint64_t stop)
{
  Sum sum = 0;
  for (int i = 0; i < N; i++)
    {
      Scope scope (i);
      uint64_t value = function (i);
      if (value == stop)
        return sum;
      if (value % 3 == 0)
        continue;
      scope.value = value;
      sum += value;
    }
  return -sum;
}

int
main ()
{
  uint64_t calls = 0;
  printf ("%a\n",
          fold<float> ([] (int i) { return churn (i); }, churn (N - 77)));
  show_value ("sum",
              fold<uint8_t> ([&calls] (int) { return churn (calls += 3); },
                             churn (3 * 20001)));
  show_value ("calls", calls);
  show_value ("history", history);
}
