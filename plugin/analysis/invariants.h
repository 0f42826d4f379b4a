/* Loads that give the same value in every iteration, but that GCC has left in
   the loop: a bound, stride or base in a structure or a global variable.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/body.h"

namespace dswp
{

struct invariant
{
  gimple *statement;
  /* Its value as known before the loop, perhaps in terms of earlier
     invariants.  It may be evaluated only if SAFE_IF holds.  */
  tree value;
  tree safe_if;
  /* Whether some store might change it.  The guard must then prove that none
     does.  */
  bool is_doubtful;
  /* What must hold on entry before anything is worked out from it.  */
  std::vector<tree> conditions = {};
};

struct loop_invariants
{
  std::vector<invariant> found;
  /* What else must hold on entry for the facts to be right.  */
  std::vector<tree> conditions;
  /* Whether a bold analysis, which takes in the doubtful ones, finds more.  */
  bool has_doubts = false;
};

/* Find those of BODY, and add their names to it.  */
loop_invariants find_invariants (loop_body &body, bool is_bold);

/* Also add what BODY computes from invariants outside its inner loops.  */
void add_invariant_arithmetic (loop_body &body, loop_invariants &invariants);

}
