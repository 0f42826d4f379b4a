/* The loops of the sweep, with the containers and algorithms of C++.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/sweep/loops.h"

#include <algorithm>
#include <list>
#include <map>
#include <numeric>
#include <vector>

#include "kernels/sweep/work.h"

namespace
{

template <typename element> struct range
{
  element *begin () const { return first; }
  element *end () const { return first + count; }
  element &operator[] (size_t index) const { return first[index]; }

  element *first;
  size_t count;
};

struct arrays
{
  explicit arrays (const void *data)
      : given (*static_cast<const input *> (data))
  {
  }

  const input &given;
  const range<const double> values = { given.values, given.count };
  const range<double> results = { given.results, given.count };
  const range<const int> indices = { given.indices, given.count };
};

/* They are never freed, which would take longer than the passes.  */
std::list<double> *items;
std::map<int, double> *entries;

}

void
build_list (const struct input *input)
{
  const arrays all (input);
  std::list<double> unlinked;
  std::vector<std::list<double>::iterator> places;
  for (const double value : all.values)
    places.push_back (unlinked.insert (unlinked.end (), value));
  items = new std::list<double>;
  for (const int index : all.indices)
    items->splice (items->end (), unlinked, places[index]);
}

void
build_tree (const struct input *input)
{
  const arrays all (input);
  std::vector<std::map<int, double>::node_type> nodes;
  entries = new std::map<int, double>;
  for (const double value : all.values)
    nodes.push_back (entries->extract (entries->emplace (0, value).first));
  for (const int index : all.indices)
    {
      nodes[index].key () = int (entries->size ());
      entries->insert (entries->end (), std::move (nodes[index]));
    }
}

double
loop_map (const void *data)
{
  const arrays all (data);
  std::transform (all.values.begin (), all.values.end (), all.results.begin (),
                  damped_wave);
  return 0;
}

double
loop_scale (const void *data)
{
  const arrays all (data);
  std::transform (all.results.begin (), all.results.end (),
                  all.values.begin (), all.results.begin (),
                  [] (double old, double value) { return old / 2 + value; });
  return 0;
}

double
loop_sum (const void *data)
{
  const arrays all (data);
  return std::accumulate (all.values.begin (), all.values.end (), 0.0,
                          [] (double sum, double value)
                            { return sum + continued_fraction (value); });
}

double
loop_chain (const void *data)
{
  const arrays all (data);
  double first = 0, second = 0;
  for (const double value : all.values)
    {
      first = sin (first + value);
      second = cos (second + first);
    }
  return second;
}

double
loop_search (const void *data)
{
  const arrays all (data);
  return std::any_of (all.values.begin (), all.values.end (),
                      [] (double value) { return damped_wave (value) >= 1; });
}

double
loop_gather (const void *data)
{
  const arrays all (data);
  std::transform (all.indices.begin (), all.indices.end (),
                  all.results.begin (),
                  [&] (int index) { return 1 / (1 + all.values[index]); });
  return 0;
}

double
loop_scatter (const void *data)
{
  const arrays all (data);
  for (size_t index = 0; index < all.indices.count; index++)
    all.results[all.indices[index]] += log1p (all.values[index]);
  return 0;
}

double
loop_rows (const void *data)
{
  const arrays all (data);
  const int *starts = all.given.row_starts;
  for (size_t row = 0; row < all.given.count / ROW_LENGTH; row++)
    all.results[row] = std::inner_product (
        &all.values[starts[row]], &all.values[starts[row + 1]],
        &all.indices[starts[row]], 0.0, std::plus<> (),
        [&] (double value, int index) { return value * all.values[index]; });
  return 0;
}

double
loop_stencil (const void *data)
{
  const arrays all (data);
  const long side = long (sqrt (all.given.count));
  const auto cell = [&] (long row, long column) -> double &
    { return all.results[row * side + column]; };
  for (int step = 0; step < STENCIL_STEPS; step++)
    for (long row = 1; row < side - 1; row++)
      for (long column = 1; column < side - 1; column++)
        cell (row, column) = (cell (row - 1, column) + cell (row, column - 1)
                              + cell (row, column) + cell (row, column + 1)
                              + cell (row + 1, column))
                             / 5;
  return 0;
}

double
loop_list_sum (const void *)
{
  return std::accumulate (items->begin (), items->end (), 0.0);
}

double
loop_list_work (const void *)
{
  double sum = 0;
  for (const double value : *items)
    sum += damped_wave (value);
  return sum;
}

double
loop_tree_sum (const void *)
{
  double sum = 0;
  for (const auto &[key, value] : *entries)
    sum += value;
  return sum;
}

double
loop_tree_work (const void *)
{
  double sum = 0;
  for (const auto &[key, value] : *entries)
    sum += heavy_term (value);
  return sum;
}
