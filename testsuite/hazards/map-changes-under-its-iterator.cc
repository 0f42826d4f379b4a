/* A loop writes the entries of a std::map that later iterations step to, and
   others add and remove nodes ahead of their iterator.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <map>

enum
{
  N = 20000
};

typedef std::map<uint64_t, uint64_t> table;

static void
show_table (const char *name, const table &entries)
{
  uint64_t sum = 0;
  for (const auto &entry : entries)
    sum = sum * 3 + churn (entry.first ^ entry.second);
  show_value (name, sum);
}

int
main ()
{
  table entries;
  for (uint64_t i = 0; i < N; i++)
    entries[churn (i) >> 1] = i;
  const auto last = --entries.end ();
  for (auto at = entries.begin (); at != last; ++at)
    {
      auto next = at;
      (++next)->second += churn (at->second) ^ churn (at->first);
    }
  show_table ("written", entries);
  for (auto at = entries.begin (); at != entries.end (); ++at)
    if (churn (at->second) % 4 == 0)
      entries[at->first + 1] = churn (at->first);
  show_table ("grown", entries);
  for (auto at = entries.begin (); at != entries.end (); ++at)
    if (churn (at->second) % 3 == 0 && std::next (at) != entries.end ())
      entries.erase (std::next (at));
  show_table ("shrunk", entries);
}
