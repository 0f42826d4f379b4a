/* Where the stages of one loop find things: in the context, or in a block.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/candidate.h"
#include "plugin/emit/guard.h"
#include "plugin/fusing/repeat.h"

namespace dswp
{

/* The number of the stage that is the entire body.  */
constexpr unsigned whole_stage = DSWP_MAX_STAGES;

struct pipeline_layout
{
  explicit pipeline_layout (const candidate &of,
                            fusing_check *check = nullptr);

  /* What STAGE, which may be WHOLE_STAGE, does about NODE, or NO_INDEX.  */
  role role_of (unsigned stage, unsigned node) const;
  /* The index of the channel of NODE, or NO_INDEX.  */
  unsigned channel_of (unsigned node) const;

  /* Whether STAGE may set errno; and whether another may as well.  */
  bool sets_errno (unsigned stage) const;
  bool shares_errno (unsigned stage) const;
  /* Whether there is one more channel, after CHANNELS, for a snapshot.  */
  bool has_snapshot () const;
  /* Where in the context VALUE stands when the loop has ended.  */
  unsigned output_of (tree value);

  const candidate &loop;
  /* The function that has the loop.  */
  function *const parent;
  /* Null if it has nothing to fuse.  */
  fusing_check *fusing = nullptr;
  context_layout context;
  guard_tables guard;
  /* The node that each channel carries.  */
  auto_vec<unsigned> channels;
  /* Stage N keeps its state from STATE_BOUNDS[N] to STATE_BOUNDS[N + 1].  */
  auto_vec<unsigned> state_bounds;
  /* The variables that are part of that state, and their offsets.  */
  auto_vec<std::pair<tree, unsigned>> lodgers;
};

}
