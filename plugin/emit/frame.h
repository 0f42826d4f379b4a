/* The frame of a stage that is being built: its parameters, and what stands in
   it for the values and variables of the original function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/emit/emitter.h"
#include "plugin/emit/layout.h"

namespace dswp
{

class stage_frame
{
public:
  /* FIRST is the first block of the current function.  */
  stage_frame (pipeline_layout &of, basic_block first);

  /* EXPRESSION of the original function, for use in this one.  */
  tree translate (tree expression);
  /* Likewise for a statement, which is not yet in a block.  */
  gimple *translate (gimple *statement);
  location_t translate (location_t location) const;
  /* The number that CLIQUE of restrict pointers has here.  */
  unsigned short translate_clique (unsigned short clique) const;

  /* The slot for a value of TYPE at OFFSET in the context.  */
  tree context_slot (unsigned offset, tree type) const;
  tree context_address (unsigned offset) const;
  tree
  block () const
  {
    return m_block;
  }
  /* Word number WORD of the block.  */
  tree block_word (unsigned word, tree type = sizetype) const;
  /* Word number WORD of the record at OFFSET in the context, read on entry. */
  tree read_word (unsigned offset, unsigned word) const;

  /* End the block of CODE by returning OUTCOME.  */
  void finish (const emitter &code, dswp_outcome outcome) const;
  void finish (const emitter &code, tree outcome) const;
  void stop_if (emitter &code, tree condition, dswp_outcome outcome) const;

  pipeline_layout &layout;
  /* The code that runs once, before the loop.  */
  const emitter entry;

private:
  static tree translate_operand (tree *operand, int *walk_subtrees, void *);
  bool is_parents (tree object) const;
  tree input (tree value);
  tree depth_limit ();
  tree name_for (tree name);
  tree variable_for (tree variable);
  tree address_for (tree address);

  tree m_context;
  tree m_block;
  hash_map<tree_operand_hash, tree> m_values;
  hash_map<tree, tree> m_private_copies;
};

}
