/* The frame of a stage that is being built: its parameters, and what stands in
   it for the values and variables of the original function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/codegen/emitter.h"
#include "plugin/outline/outlined.h"

namespace dswp
{

class stage_frame
{
public:
  /* That of stage NUMBER of OF.  FIRST is the first block of the current
     function.  */
  stage_frame (outlined_loop &of, unsigned number, basic_block first);

  /* EXPRESSION of the original function, for use in this one.  */
  tree translate (tree expression);
  /* Likewise for a statement, which is not yet in a block.  */
  gimple *translate (gimple *statement);
  location_t translate (location_t location) const
  {
    return set_block (location, DECL_INITIAL (cfun->decl));
  }
  /* The number that CLIQUE of restrict pointers has here.  */
  unsigned short translate_clique (unsigned short clique) const
  {
    return clique == 1 ? cfun->last_clique : clique;
  }

  role role_of (gimple *statement) const
  {
    return plan.role_of (stage, loop.node_of (statement));
  }
  bool computes (gimple *statement) const
  {
    return plan.computes (stage, statement);
  }

  /* The slot for a value of TYPE at OFFSET in the context.  */
  tree context_slot (unsigned offset, tree type) const
  {
    return memory_at (context, offset, storage_type (type));
  }
  /* Word number WORD of the block; and its value on entry.  */
  tree block_word (unsigned word, tree type = sizetype) const
  {
    return memory_at (block, word * word_bytes (), type);
  }
  tree read_block (unsigned word, tree type = sizetype) const
  {
    return entry.load (block_word (word, type), type);
  }
  /* The address of element POSITION, of SIZE bytes, in the channel with this
     KEY.  */
  tree channel_address (unsigned key, tree position, tree size) const;

  /* Have CODE return OUTCOME if CONDITION holds.  */
  static void stop_if (emitter &code, tree condition, dswp_outcome outcome);

  outlined_loop &outlined;
  const loop_plan &plan;
  const loop_facts &loop;
  const unsigned stage;
  /* The code that runs once, before the loop.  */
  const emitter entry;
  /* The parameters, and the number of the iteration within its block.  */
  const tree context, block, index;

private:
  tree replacement (tree part);
  bool is_parents (tree object) const;
  tree input (tree value);
  tree depth_limit ();
  tree name_for (tree name);
  tree address_for (tree address);

  hash_map<tree_operand_hash, tree> m_values;
  hash_map<tree, tree> m_private_copies;
};

}
