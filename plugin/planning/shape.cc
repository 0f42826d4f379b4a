/* The digest of a loop's statements.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/shape.h"
#include "plugin/analysis/body.h"
#include "plugin/support/words.h"

namespace dswp
{

namespace
{

constexpr int shape_digits = 12;

/* What follows a dot numbers a clone.  */
uint64_t
digest_name (uint64_t digest, tree declaration)
{
  const std::string name = DECL_NAME (declaration)
                               ? IDENTIFIER_POINTER (DECL_NAME (declaration))
                               : "";
  return digest_text (digest, name.substr (0, name.find ('.')).c_str ());
}

tree
digest_operand (tree *operand, int *, void *data)
{
  uint64_t &digest = *static_cast<uint64_t *> (data);
  tree node = *operand;
  digest = digest_text (digest, get_tree_code_name (TREE_CODE (node)));
  if (TREE_CODE (node) == INTEGER_CST)
    digest = digest_number (digest, TREE_INT_CST_LOW (node));
  else if (TREE_CODE (node) == REAL_CST)
    digest = digest_number (digest, real_hash (TREE_REAL_CST_PTR (node)));
  else if (TREE_CODE (node) == SSA_NAME)
    digest
        = digest_text (digest, GET_MODE_NAME (TYPE_MODE (TREE_TYPE (node))));
  else if (DECL_P (node) && DECL_NAME (node) && !DECL_ARTIFICIAL (node))
    digest = digest_name (digest, node);
  return NULL_TREE;
}

/* If IS_PORTABLE, pass over what may be __LINE__.  */
uint64_t
digest_statement (const gimple *statement, bool is_portable)
{
  uint64_t digest = digest_text (0, gimple_code_name[gimple_code (statement)]);
  if (is_gimple_assign (statement) || gimple_code (statement) == GIMPLE_COND)
    digest = digest_text (digest,
                          get_tree_code_name (tree_code (statement->subcode)));
  for (unsigned index = 0; index < gimple_num_ops (statement); index++)
    {
      tree operand = gimple_op (statement, index);
      if (!is_portable || !is_gimple_call (statement) || !operand
          || TREE_CODE (operand) != INTEGER_CST)
        walk_tree (&operand, digest_operand, &digest, nullptr);
    }
  return digest;
}

uint64_t
digest_body (uint64_t digest, const class loop *loop, bool is_portable)
{
  basic_block *blocks = get_loop_body (loop);
  for (unsigned index = 0; index < loop->num_nodes; index++)
    for (auto at = gsi_start_nondebug_after_labels_bb (blocks[index]);
         !gsi_end_p (at); gsi_next_nondebug (&at))
      digest = digest_number (digest,
                              digest_statement (gsi_stmt (at), is_portable));
  free (blocks);
  return digest;
}

uint64_t
digest_in_place (const class loop *loop, int shift)
{
  if (!loop_outer (loop))
    return 0;
  const expanded_location place = expand_location (location_of (loop));
  const std::string name
      = format ("%s:%d:%d", place.file ? lbasename (place.file) : "",
                place.line + shift, place.column);
  return digest_body (
      digest_text (digest_in_place (loop_outer (loop), shift), name.c_str ()),
      loop, false);
}

/* The function in whose source LOOP is written.  */
tree
source_function (const class loop *loop)
{
  for (tree block = LOCATION_BLOCK (location_of (loop));
       block && TREE_CODE (block) == BLOCK; block = BLOCK_SUPERCONTEXT (block))
    if (inlined_function_outer_scope_p (block))
      if (tree origin = block_ultimate_origin (block);
          origin && TREE_CODE (origin) == FUNCTION_DECL)
        return origin;
  return DECL_ORIGIN (cfun->decl);
}

uint64_t
digest_alone (const class loop *loop)
{
  return digest_body (digest_name (0, source_function (loop)), loop, true);
}

std::pair<int, int>
position_of (const class loop *loop)
{
  const expanded_location place = expand_location (location_of (loop));
  return { place.line, place.column };
}

/* Loops side by side that are written alike differ by their order.  */
uint64_t
digest_anywhere (const class loop *loop)
{
  if (!loop_outer (loop))
    return 0;
  const uint64_t own = digest_alone (loop);
  unsigned earlier = 0;
  for (const class loop *other = loop_outer (loop)->inner; other;
       other = other->next)
    earlier += other->num_nodes == loop->num_nodes
               && position_of (other) < position_of (loop)
               && digest_alone (other) == own;
  return digest_number (
      digest_number (digest_anywhere (loop_outer (loop)), own), earlier);
}

std::string
spell_shape (uint64_t digest)
{
  return format ("%016" PRIx64, digest).substr (0, shape_digits);
}

}

std::string
shape_of (const class loop *loop, int shift)
{
  return spell_shape (digest_in_place (loop, shift));
}

std::string
portable_shape_of (const class loop *loop)
{
  return spell_shape (digest_anywhere (loop));
}

}
