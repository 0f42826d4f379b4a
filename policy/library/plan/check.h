/* The checker that every plan passes, whoever made it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/plan/plan.h"

enum flaw_kind
{
  FLAW_NONE,
  /* The stages, or a node's roles, make no sense.  */
  FLAW_MALFORMED,
  /* An edge is neither honoured nor remedied.  */
  FLAW_DEPENDENCE,
  /* A stage lacks a node that it needs.  */
  FLAW_MISSING_NODE,
  /* A node runs in two stages that may run only once.  */
  FLAW_DUPLICATED,
  /* State is in a parallel stage, or a node of the caller's is not there.  */
  FLAW_WRONG_STAGE_KIND,
  /* A stage after the commit point can stop.  */
  FLAW_STOP_AFTER_COMMIT,
  /* A stage before the commit point does what cannot be undone.  */
  FLAW_EFFECT_BEFORE_COMMIT,
  /* Work that runs past a late exit may trap or hang.  */
  FLAW_UNSAFE_SPECULATION,
  FLAW_TOO_MANY_CHANNELS
};

struct flaw
{
  enum flaw_kind kind;
  /* The node at fault, or NO_INDEX.  */
  unsigned node;
};

/* The first reason why PLAN would not be exact for GRAPH, if any.  */
struct flaw plan_check (const struct loop_graph *graph,
                        const struct plan *plan);
