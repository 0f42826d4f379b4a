/* Taking addresses apart.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/latency/address.h"
#include "plugin/analysis/access.h"

namespace dswp
{

namespace
{

constexpr int widest_span = 4 * cache_line_bytes;

tree
collect_name (tree *operand, int *walk_subtrees, void *names)
{
  *walk_subtrees = EXPR_P (*operand);
  if (TREE_CODE (*operand) == SSA_NAME)
    static_cast<auto_vec<tree> *> (names)->safe_push (*operand);
  return NULL_TREE;
}

}

split_address::split_address (tree reference)
{
  if (!reference)
    return;
  poly_int64 size, position;
  tree index;
  machine_mode mode;
  int is_unsigned, is_reversed, is_volatile = 0;
  tree object
      = get_inner_reference (reference, &size, &position, &index, &mode,
                             &is_unsigned, &is_reversed, &is_volatile);
  if (!ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (object))))
    return;
  offset = bits_to_bytes_round_down (position).to_constant ();
  if (TREE_CODE (object) == MEM_REF)
    {
      base = TREE_OPERAND (object, 0);
      offset += mem_ref_offset (object).force_shwi ().to_constant ();
    }
  else if (VAR_P (object) && !DECL_HARD_REGISTER (object))
    base = build_fold_addr_expr (object);
  if (base && index)
    base = fold_build_pointer_plus (base, unshare_expr (index));
}

bool
field_span::add (HOST_WIDE_INT offset)
{
  if (offset < high - widest_span || offset > low + widest_span)
    return false;
  low = MIN (low, offset);
  high = MAX (high, offset);
  return true;
}

auto_vec<HOST_WIDE_INT>
field_span::offsets () const
{
  auto_vec<HOST_WIDE_INT> result;
  for (HOST_WIDE_INT offset = low; offset < high; offset += cache_line_bytes)
    result.safe_push (offset);
  result.safe_push (high);
  return result;
}

unsigned
field_span::lines () const
{
  return (high - low) / cache_line_bytes + 1;
}

split_address
address_of (const access &made)
{
  return split_address (made.made.is_direct ? made.made.reference : NULL_TREE);
}

bool
is_wide_index (tree value)
{
  tree type = TREE_TYPE (value);
  return TREE_CODE (value) == SSA_NAME
         && (POINTER_TYPE_P (type) || INTEGRAL_TYPE_P (type))
         && TYPE_PRECISION (type) > cached_index_bits;
}

auto_vec<tree>
names_in (tree expression)
{
  auto_vec<tree> names;
  walk_tree (&expression, collect_name, &names, nullptr);
  return names;
}

bool
advances_with (class loop *cycle, tree expression)
{
  auto_vec<tree> pending = names_in (expression);
  hash_set<tree> seen;
  while (!pending.is_empty ())
    {
      tree name = pending.pop ();
      gimple *definition = SSA_NAME_DEF_STMT (name);
      basic_block block = gimple_bb (definition);
      if (!block || !flow_bb_inside_loop_p (cycle, block) || seen.add (name))
        continue;
      if (block == cycle->header && is_a<gphi *> (definition))
        return true;
      ssa_op_iter uses;
      use_operand_p use;
      FOR_EACH_PHI_OR_STMT_USE (use, definition, uses, SSA_OP_USE)
      if (TREE_CODE (USE_FROM_PTR (use)) == SSA_NAME)
        pending.safe_push (USE_FROM_PTR (use));
    }
  return false;
}

}
