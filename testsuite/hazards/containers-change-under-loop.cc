/* A vector grows and moves while it is walked, a list loses nodes, and the
 * elements of a vector<bool> share words.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <list>
#include <map>
#include <vector>

enum
{
  N = 20000
};

int
main ()
{
  std::vector<uint64_t> queue{ 1 };
  for (size_t i = 0; i < queue.size () && i < N; i++)
    {
      uint64_t value = churn (queue[i]);
      queue.push_back (value);
      if (value % 4 == 0)
        queue.push_back (~value);
    }
  std::list<uint64_t> list (queue.begin (), queue.end ());
  for (uint64_t &value : list)
    value = churn (value);
  for (auto node = list.begin (); node != list.end ();)
    node = churn (*node) % 3 ? std::next (node) : list.erase (node);
  std::vector<bool> flags (N);
  for (int i = 0; i < N; i++)
    flags[i] = churn (i) & 1;
  std::map<int, uint64_t> map;
  for (uint64_t value : list)
    map[value % 4096] += churn (value) + flags[value % N];
  uint64_t sum = 0;
  for (const auto &entry : map)
    sum = sum * 3 + churn (entry.second);
  show_value ("sum", sum);
}
