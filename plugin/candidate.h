/* All that is known about one loop, from its shape to its plan.  Making one
   changes nothing in the function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/access.h"
#include "plugin/analysis/counting.h"
#include "plugin/analysis/invariants.h"
#include "plugin/analysis/rotation.h"
#include "plugin/choice/guidance.h"
#include "plugin/latency/foresight.h"
#include "plugin/recursion/recursion.h"
#include "plugin/remedies/reduction.h"
#include "plugin/remedies/remedy.h"
#include "plugin/remedies/snapshot.h"

namespace dswp
{

struct candidate
{
  explicit candidate (class loop *loop);
  /* For the loop inside AROUND, which only repeats it.  See sweeps.cc.  */
  candidate (class loop *loop, class loop *around);
  ~candidate ();

  /* Record REASON why the loop stays sequential, and return false.  */
  bool refuse (const std::string &reason);

  /* The node of STATEMENT, or of the definition of VALUE; or NO_INDEX.  */
  unsigned node_of (gimple *statement) const;
  unsigned node_of (tree value) const;

  void add_edge (unsigned from, unsigned to, edge_kind kind,
                 bool carried = false);
  /* Make NODE run once, in the same stage as OTHER.  */
  void tie (unsigned node, unsigned other);
  /* Take over CODE, which carries out DESCRIPTION, and return its number.  */
  unsigned add_remedy (remedy description, remedy_code *code);

  /* Whether its only exit is the one that COUNT predicts.  */
  bool has_exact_trips () const;
  /* Whether it has a walk or a gather; and whether it also may prefetch.  */
  bool foresees_misses () const;
  bool prefetches () const;
  /* See struct dswp_prefetch.  */
  bool yields () const;
  /* The loop that is offered to the runtime, and its count.  */
  loop_body &offered () const;
  const trip_count &offered_count () const;

  mutable loop_body body;
  trip_count count;
  /* The loop around it, if this is a sweep.  */
  const std::unique_ptr<loop_body> steps;
  trip_count step_count;
  const location_t location;
  std::string name;
  const twin_switch twin;
  auto_vec<invariant> invariants;
  /* What must hold on entry for those to be right.  */
  auto_vec<tree> equalities;
  /* Whether a bold analysis might do better; and whether this one needs its
     guard to hold for the whole of an entry.  */
  bool has_doubts = false;
  bool assumes_invariance = false;
  /* The evolution of each induction variable, by its phi.  */
  mutable hash_map<gimple *, affine_iv> inductions;

  rotation rotated;
  loop_graph graph = {};
  /* By node.  */
  auto_vec<gimple *> statements;
  mutable hash_map<gimple *, unsigned> nodes;
  auto_vec<access> accesses;
  auto_delete_vec<remedy_code> remedies;
  /* The footprints that remedies refer to.  */
  auto_delete_vec<footprint> footprints;
  /* What the guard checks besides the remedies that the plan uses.  */
  auto_vec<requirement> requirements;
  /* For each statement that is part of one, its reduction.  */
  mutable hash_map<gimple *, reduction> reductions;
  /* The load of the next node, if the loop visits none twice.  */
  const access *walk_link = nullptr;
  /* The variables of which each stage has its own.  */
  auto_vec<tree> private_variables;
  /* A store to each restorable variable.  */
  auto_vec<const access *> restorable_stores;
  snapshot copy;
  /* The remedy that makes claims, or NO_INDEX.  */
  unsigned claim = NO_INDEX;

  foresight sight;

  /* See struct behaviour.  */
  bool is_deep = false;
  bool allocates = false;
  bool formats = false;
  bool is_open_ended = false;
  /* Whether it calls a function whose vector version rounds otherwise.  */
  bool stays_scalar = false;
  /* The inner loops that add up products, and so must be vectorized as they
     are in the original.  */
  mutable hash_set<class loop *> fragile_loops;
  /* See DSWP_FIXED_BLOCKS.  */
  bool is_pinned = false;

  struct plan plan = {};
  /* With fewer iterations than this, an entry is left to the original.  */
  unsigned HOST_WIDE_INT fewest_trips = 1;
  /* The iterations in a block, or 0 to leave that to the runtime.  */
  unsigned block_size = 0;
  /* Whether it may prefetch, and whether it is on trial, for the trainer.  */
  bool may_prefetch = true;
  bool is_on_trial = false;
  /* Whether it is DSWP_PREFETCH_ONLY.  */
  bool prefetches_alone = false;
  guidance guide;
  /* Empty if the loop is to be pipelined.  */
  std::string refusal;
};

/* Whether LOOP is to be pipelined, or prefetched.  */
inline bool
is_chosen (const candidate &loop)
{
  return loop.refusal.empty ();
}

/* Analyse LOOP and plan for it.  Return false if it is refused.  */
bool make_plan (candidate &loop, boldness attitude);

/* Likewise for a sweep.  No reason is recorded if it is none.  */
bool make_sweep_plan (candidate &rows);

/* Likewise for a LOOP that is only to prefetch.  */
bool make_prefetch_plan (candidate &loop);

/* Drop what plans for the current function have needed, before it changes.  */
void end_planning ();

}
