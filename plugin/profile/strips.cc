/* Finding the strips of a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/profile/strips.h"
#include "plugin/analysis/body.h"
#include "plugin/analysis/cost.h"
#include "plugin/analysis/evolutions.h"
#include "runtime/profile/hooks.h"

namespace dswp
{

regular_loop::regular_loop (class loop *loop)
{
  const edge exit = single_exit (loop);
  if (loop->inner || !exit || !loop_outer (loop))
    return;
  const trip_count count = evolutions ().count_trips (loop);
  if (count.exit != exit
      || (count.assumption && !integer_onep (count.assumption))
      || count.is_expensive ())
    return;
  for (basic_block block : blocks_of (loop))
    if (!add_block (block, exit))
      return;
  tree last = as_word (count.last_index);
  if (count.at_once)
    last = times (last, as_word (invert_truthvalue (count.at_once)));
  trips = plus (last, size_one_node);
}

bool
regular_loop::add_block (basic_block block, edge exit)
{
  class loop *loop = exit->src->loop_father;
  if (block->flags & BB_IRREDUCIBLE_LOOP)
    return false;
  for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
    if (gimple_clobber_p (gsi_stmt (at)))
      return false;
  const double frequency = frequency_in (loop, block);
  for (gimple *statement : statements_of (block))
    {
      const effects found (statement);
      cycles += frequency * found.cycles;
      if (found.is_call || found.allocated
          || (!found.accesses.is_empty ()
              && (!is_gimple_assign (statement)
                  || !dominated_by_p (CDI_DOMINATORS, exit->src, block))))
        return false;
      unsigned index = 0;
      for (const effect &made : found.accesses)
        {
          const auto address = evolutions ().affine (loop, made.address);
          if (!address)
            return false;
          strips.safe_push ({ statement, index++, made.is_write, address->base,
                              made.size, address->step });
        }
    }
  return strips.length () <= DSWP_PROFILE_MOST_STRIPS;
}

}
