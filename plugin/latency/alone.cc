/* Choosing the loops that only prefetch.  The outermost is best, since its
   entries are the longest; but it must not stand in the way of a pipelined
   loop, or of a walk that it merely repeats.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/latency/alone.h"

namespace dswp
{

namespace
{

bool
are_nested (const candidate &one, const candidate &other)
{
  class loop *first = one.offered ().loop, *second = other.offered ().loop;
  return flow_loop_nested_p (first, second)
         || flow_loop_nested_p (second, first);
}

/* Whether LOOP has seen misses coming, and could be taken for them.  */
bool
is_eligible (const candidate &loop, const auto_delete_vec<candidate> &all)
{
  if (loop.refusal.empty () || !loop.may_prefetch || !loop.foresees_misses ())
    return false;
  for (const candidate *other : all)
    if (other->refusal.empty () && are_nested (loop, *other))
      return false;
  return true;
}

/* Whether LOOP reads new indices in each iteration, if it has no walk, and
   holds no other loop's walk.  */
bool
serves_best (const candidate &loop, const auto_delete_vec<candidate> &all)
{
  if (loop.sight.walk.link)
    return true;
  for (const candidate *other : all)
    if (other->sight.walk.link
        && flow_loop_nested_p (loop.body.loop, other->body.loop))
      return false;
  for (const gather &each : loop.sight.gathers)
    if (advances_with (loop.body.loop, gimple_assign_rhs1 (each.index)))
      return true;
  return false;
}

}

void
prefetch_refused_loops (auto_delete_vec<candidate> &all)
{
  const unsigned count = all.length ();
  for (unsigned index = 0; index < count; index++)
    if (is_eligible (*all[index], all) && serves_best (*all[index], all))
      {
        std::unique_ptr<candidate> loop (
            new candidate (all[index]->body.loop));
        if (make_prefetch_plan (*loop))
          all.safe_push (loop.release ());
      }
}

}
