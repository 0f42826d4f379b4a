/* Touches, and the origins of their pointers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/touch.h"

namespace dswp
{

namespace
{

/* The most phis that are looked through for one pointer.  */
constexpr int most_phis = 32;

struct tracing
{
  /* The phis on the way from the pointer to the present one.  */
  auto_vec<gphi *, most_phis> path;
  int phis_left = most_phis;
};

origin trace (tree pointer, tracing &phis);

origin
displaced (origin base, bool is_known, HOST_WIDE_INT offset)
{
  return { base.root, base.is_fixed && is_known,
           HOST_WIDE_INT (base.offset + (unsigned HOST_WIDE_INT)offset) };
}

origin
displaced (origin base, tree offset)
{
  const bool is_known = cst_and_fits_in_hwi (offset);
  return displaced (base, is_known, is_known ? int_cst_value (offset) : 0);
}

origin
trace_address (tree object, tracing &phis)
{
  poly_int64 offset = 0;
  const bool is_known = get_addr_base_and_unit_offset (object, &offset);
  tree base = object;
  while (handled_component_p (base))
    base = TREE_OPERAND (base, 0);
  if (TREE_CODE (base) != MEM_REF)
    return { base, is_known, offset.to_constant () };
  tree pointer = TREE_OPERAND (base, 0);
  /* OFFSET already includes that of a MEM_REF of a declaration.  */
  const origin start
      = displaced (trace (pointer, phis), is_known, offset.to_constant ());
  return TREE_CODE (pointer) == ADDR_EXPR
             ? start
             : displaced (start, TREE_OPERAND (base, 1));
}

/* A way back to a phi that is being traced gives a null root.  */
origin
trace_phi (gphi *phi, tracing &phis)
{
  const origin itself = { gimple_phi_result (phi), true, 0 };
  if (phis.path.contains (phi))
    return { NULL_TREE, false, 0 };
  if (phis.phis_left-- <= 0)
    return itself;
  phis.path.quick_push (phi);
  tree root = NULL_TREE;
  bool is_mixed = false;
  for (unsigned index = 0; !is_mixed && index < gimple_phi_num_args (phi);
       index++)
    {
      tree other = trace (gimple_phi_arg_def (phi, index), phis).root;
      is_mixed = root && other && other != root;
      root = root ? root : other;
    }
  phis.path.pop ();
  return is_mixed ? itself : origin{ root, false, 0 };
}

origin
trace (tree pointer, tracing &phis)
{
  if (TREE_CODE (pointer) == ADDR_EXPR)
    return trace_address (TREE_OPERAND (pointer, 0), phis);
  if (TREE_CODE (pointer) != SSA_NAME)
    return { pointer, true, 0 };
  gimple *definition = SSA_NAME_DEF_STMT (pointer);
  if (gphi *phi = dyn_cast<gphi *> (definition))
    return trace_phi (phi, phis);
  if (is_gimple_assign (definition))
    {
      tree operand = gimple_assign_rhs1 (definition);
      const tree_code code = gimple_assign_rhs_code (definition);
      if (code == POINTER_PLUS_EXPR)
        return displaced (trace (operand, phis),
                          gimple_assign_rhs2 (definition));
      if (code == ADDR_EXPR || code == SSA_NAME)
        return trace (operand, phis);
    }
  return { pointer, true, 0 };
}

/* A store to a bit-field rewrites its neighbours too.  */
tree
without_bit_fields (tree reference)
{
  while (TREE_CODE (reference) == BIT_FIELD_REF
         || (TREE_CODE (reference) == COMPONENT_REF
             && DECL_BIT_FIELD_TYPE (TREE_OPERAND (reference, 1))))
    reference = TREE_OPERAND (reference, 0);
  return reference;
}

}

touch
direct_touch (tree reference, bool is_write)
{
  tree base = get_base_address (reference);
  tree pointer = TREE_CODE (base) == MEM_REF ? TREE_OPERAND (base, 0)
                                             : build_fold_addr_expr (base);
  touch made = {};
  made.is_write = is_write;
  made.reference = without_bit_fields (reference);
  made.is_direct = true;
  made.pointer = pointer;
  made.has_extent = locate (made.reference, &made.extent);
  made.extent.is_loose = made.reference != reference;
  made.is_indexed
      = handled_component_p (reference) || !origin_of (pointer).is_fixed;
  return made;
}

split_address::split_address (tree reference)
{
  if (!reference)
    return;
  poly_int64 bits, position;
  tree index;
  machine_mode mode;
  int is_unsigned, is_reversed, is_volatile = false;
  tree object
      = get_inner_reference (reference, &bits, &position, &index, &mode,
                             &is_unsigned, &is_reversed, &is_volatile);
  offset = bits_to_bytes_round_down (position).to_constant ();
  size = known_gt (bits, 0) ? bits_to_bytes_round_up (bits).to_constant () : 0;
  if (TREE_CODE (object) == MEM_REF)
    {
      base = TREE_OPERAND (object, 0);
      offset += mem_ref_offset (object).force_shwi ().to_constant ();
    }
  else if (DECL_P (object) || TREE_CODE (object) == STRING_CST)
    base = build_fold_addr_expr (object);
  if (base && index)
    base = fold_build_pointer_plus (base, unshare_expr (index));
}

bool
locate (tree reference, footprint *place)
{
  const split_address address (reference);
  if (address.base && address.size)
    *place = footprint_at (
        fold_build_pointer_plus_hwi (address.base, address.offset),
        size_int (address.size));
  return address.base && address.size;
}

bool
span_from_base (tree reference, byte_span *span)
{
  poly_int64 offset, size, most;
  bool is_reversed;
  tree base = get_ref_base_and_extent (reference, &offset, &size, &most,
                                       &is_reversed);
  if (!known_size_p (most) || TREE_CODE (base) != MEM_REF)
    return false;
  span->low = bits_to_bytes_round_down (offset).to_constant ()
              + int_cst_value (TREE_OPERAND (base, 1));
  span->high = span->low + bits_to_bytes_round_up (most).to_constant ();
  return true;
}

bool
is_always_at_same_offset (tree reference)
{
  poly_int64 offset;
  return get_addr_base_and_unit_offset (reference, &offset);
}

origin
origin_of (tree pointer)
{
  tracing phis;
  return pointer ? trace (pointer, phis) : origin{ NULL_TREE, false, 0 };
}

tree
generalize (tree reference)
{
  return rewrite (reference,
                  [] (tree part)
                    {
                      if (TREE_CODE (part) == MEM_REF)
                        MR_DEPENDENCE_CLIQUE (part) = MR_DEPENDENCE_BASE (part)
                            = 0;
                      return TREE_CODE (part) == SSA_NAME
                                 ? unknown_value (TREE_TYPE (part))
                                 : NULL_TREE;
                    });
}

tree
unknown_value (tree type)
{
  tree name = make_node (SSA_NAME);
  TREE_TYPE (name) = type;
  SSA_NAME_DEF_STMT (name) = gimple_build_nop ();
  return name;
}

}
