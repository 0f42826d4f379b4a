/* Remedies: ways to remove possible dependences at a price.  Each kind has a
   file, with a function that offers it for a pair of accesses, and a class for
   the code that it needs if a plan takes it up.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_REMEDIES_REMEDY_H
#define DSWP_PLUGIN_REMEDIES_REMEDY_H

#include "plugin/analysis/access.h"

namespace dswp
{

struct candidate;
class guard_tables;
class stage_frame;
class emitter;

class remedy_code
{
public:
  virtual ~remedy_code () = default;

  /* Add to GUARD what the runtime must work out before the loop.  */
  virtual void prepare (guard_tables &guard) const = 0;

  /* Add to CODE what must run before the remedy's node.  */
  virtual void
  emit (stage_frame &, emitter &) const
  {
  }
};

/* An offer to remove the carried edges between two accesses.  */
struct cure
{
  unsigned remedy = NO_INDEX;
  bool covers_same_iteration = false;
};

/* The cheapest cure for a pair of accesses of LOOP, if there is one.  */
cure find_cure (candidate &loop, access &one, access &other);
cure offer_range (candidate &loop, access &one, access &other);
cure offer_watch (candidate &loop, access &one, access &other);

/* The footprint that a guard would use for MADE, which must have one.  */
const footprint *guarded_footprint (candidate &loop, access &made);

/* Give each stage its own copy of the variables that carry nothing from one
   iteration to the next.  This costs nothing, so no plan has to choose it.  */
void make_variables_private (candidate &loop);

}

#endif
