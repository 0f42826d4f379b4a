/* The last phase: from a plan to its stages and its descriptor.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/fusing/repeat.h"
#include "plugin/planning/plan.h"

namespace dswp
{

struct outlined_loop
{
  /* Outline the loop of CHOSEN, which does not change its function yet.
     GIVE_REMARK is called once it is sure whether the stages are exact.  */
  outlined_loop (const loop_plan &chosen,
                 const fusing_check::listener &give_remark);

  /* Where in the context VALUE stands when the loop has ended.  */
  unsigned output_of (tree value);

  const loop_plan &plan;
  /* The function that has the loop.  */
  function *const parent = cfun;
  const location_t location;
  context_layout context;
  /* Null if it has nothing to fuse.  */
  fusing_check *const fusing;
  /* Its struct dswp_loop.  */
  tree descriptor;
};

/* Make the function for STAGE of LOOP, which may be WHOLE_STAGE, and return
   it.  */
tree outline_stage (outlined_loop &loop, unsigned stage);

/* Whether STAGE is vectorized more eagerly than the original.  */
bool favours_vectors (const loop_plan &plan, unsigned stage);

/* Threads that shared a gate would fight over its cache line.  But in a shared
   library, finding a thread's own would take a call.  */
inline bool
gate_is_shared ()
{
  return flag_shlib || !targetm.have_tls;
}

}
