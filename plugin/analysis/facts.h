/* The first phase: what a loop's statements do, each by itself.  Statements
   that stages may have to run are numbered, and are the nodes of its graph.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/access.h"
#include "plugin/analysis/behaviour.h"
#include "plugin/analysis/invariants.h"
#include "plugin/analysis/rotation.h"
#include "plugin/analysis/twin-switch.h"
#include "plugin/support/refusal.h"
#include "plugin/support/words.h"

namespace dswp
{

struct loop_facts
{
  loop_facts (class loop *loop, analysis of_kind);

  /* The node of STATEMENT, or of the definition of VALUE; or NO_INDEX.  */
  unsigned node_of (gimple *statement) const;
  unsigned node_of (tree value) const;
  auto node_numbers () const
  {
    return std::views::iota (0U, unsigned (nodes.size ()));
  }
  /* Whether its only exit is the one that COUNT predicts.  */
  bool has_exact_trips () const
  {
    return count.exit && body.exits.length () == 1;
  }
  /* The loop that is offered to the runtime, and its count.  */
  const loop_body &offered () const { return steps ? *steps : body; }
  const trip_count &offered_count () const
  {
    return steps ? step_count : count;
  }

  const analysis kind;
  /* For a wavefront, this is the loop over rows, and STEPS the one that
     repeats it.  */
  loop_body body;
  std::optional<loop_body> steps;
  trip_count count, step_count;
  const twin_switch twin;
  loop_invariants invariants;
  rotation rotated;
  /* The evolution of each induction variable, by its phi.  */
  std::map<gimple *, affine_iv> inductions;

  /* By node; and the other way round.  */
  std::vector<gimple *> statements;
  std::vector<node> nodes;
  std::unordered_map<gimple *, unsigned> numbers;
  std::vector<access> accesses;
  /* Those of all its statements together.  */
  demands needs;
};

/* The facts of LOOP by the analysis KIND.  This changes nothing in the
   function.  */
or_refusal<std::shared_ptr<const loop_facts>> gather_facts (class loop *loop,
                                                            analysis kind);

/* Drop what has been learnt about the current function, before it changes.  */
void forget_function ();

}
