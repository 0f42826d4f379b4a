/* The digest of a loop's statements.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/choice/shape.h"
#include "plugin/analysis/body.h"
#include "plugin/report/words.h"

namespace dswp
{

extern "C"
{
#include "policy/digest.h"
}

namespace
{

constexpr int shape_digits = 12;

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
    {
      /* What follows a dot numbers a clone.  */
      const std::string name = IDENTIFIER_POINTER (DECL_NAME (node));
      digest = digest_text (digest, name.substr (0, name.find ('.')).c_str ());
    }
  return NULL_TREE;
}

uint64_t
digest_statement (const gimple *statement)
{
  uint64_t digest = digest_text (0, gimple_code_name[gimple_code (statement)]);
  if (is_gimple_assign (statement) || gimple_code (statement) == GIMPLE_COND)
    digest = digest_text (digest,
                          get_tree_code_name (tree_code (statement->subcode)));
  for (unsigned index = 0; index < gimple_num_ops (statement); index++)
    {
      tree operand = gimple_op (statement, index);
      walk_tree (&operand, digest_operand, &digest, nullptr);
    }
  return digest;
}

uint64_t
digest_loop (const class loop *loop)
{
  if (!loop_outer (loop))
    return 0;
  uint64_t digest
      = digest_text (digest_loop (loop_outer (loop)), name_of (loop).c_str ());
  basic_block *blocks = get_loop_body (loop);
  for (unsigned index = 0; index < loop->num_nodes; index++)
    for (auto at = gsi_start_nondebug_after_labels_bb (blocks[index]);
         !gsi_end_p (at); gsi_next_nondebug (&at))
      digest = digest_number (digest, digest_statement (gsi_stmt (at)));
  free (blocks);
  return digest;
}

}

std::string
shape_of (const class loop *loop)
{
  return format ("%016" PRIx64, digest_loop (loop)).substr (0, shape_digits);
}

}
