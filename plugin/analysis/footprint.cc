/* Finding footprints, by taking an address out of one loop after another.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/footprint.h"
#include "plugin/analysis/counting.h"

namespace dswp
{

namespace
{

/* Replace EXPRESSION by one that is known before LOOP, if it stays the same
   there.  */
bool
hoist (class loop *loop, tree *expression)
{
  affine_iv evolution;
  if (!is_affine (loop, *expression, &evolution)
      || !integer_zerop (evolution.step))
    return false;
  *expression = evolution.base;
  return true;
}

/* An upper bound on the last iteration of LOOP, or null.  */
tree
last_index_of (class loop *loop)
{
  const trip_count count = count_trips (loop);
  if (!count.exit || !integer_nonzerop (count.assumption))
    return NULL_TREE;
  if (integer_zerop (count.at_once))
    return count.last_index;
  tree type = TREE_TYPE (count.last_index);
  return fold_build3 (COND_EXPR, type, count.at_once, build_zero_cst (type),
                      count.last_index);
}

/* Bound INNER for all iterations of LOOP, in which the address has STEP.  A
   triangle is widened to its rectangle.  */
bool
bound_dimension (class loop *loop, dimension *inner, tree *step)
{
  affine_iv last;
  if (!hoist (loop, &inner->step))
    return false;
  if (expr_invariant_in_loop_p (loop, inner->last_index))
    return true;
  if (!is_affine (loop, inner->last_index, &last))
    return false;
  inner->last_index = last.base;
  if (integer_all_onesp (last.step))
    *step = fold_build2 (MINUS_EXPR, sizetype, *step, inner->step);
  else if (!integer_zerop (last.step))
    {
      tree rows = single_exit (loop) ? last_index_of (loop) : NULL_TREE;
      tree type = TREE_TYPE (last.base);
      if (!integer_onep (last.step) || !rows
          || TYPE_PRECISION (TREE_TYPE (rows)) > TYPE_PRECISION (type)
          || TYPE_PRECISION (type) < TYPE_PRECISION (integer_type_node))
        return false;
      inner->last_index = fold_build2 (PLUS_EXPR, type, last.base,
                                       fold_convert (type, rows));
    }
  return true;
}

/* Express SHAPE, so far known in one iteration of LOOP, before that loop.  */
bool
leave_loop (class loop *loop, footprint *shape)
{
  affine_iv address;
  if (!is_affine (loop, shape->base, &address) || !hoist (loop, &shape->size))
    return false;
  shape->base = address.base;
  shape->step = fold_convert (sizetype, address.step);
  for (unsigned index = 0; index < shape->inner_count; index++)
    {
      dimension *inner = &shape->inner[index];
      shape->is_loose |= !expr_invariant_in_loop_p (loop, inner->last_index);
      if (!bound_dimension (loop, inner, &shape->step))
        return false;
    }
  return true;
}

/* Make the step of SHAPE, which is that of LOOP, an inner dimension.  */
bool
add_dimension (class loop *loop, footprint *shape)
{
  if (integer_zerop (shape->step))
    return true;
  tree last_index = last_index_of (loop);
  if (!last_index || shape->inner_count == DSWP_MAX_DIMENSIONS)
    return false;
  shape->inner[shape->inner_count++] = { shape->step, last_index };
  return true;
}

bool
sweep (class loop *loop, basic_block block, const touch &made,
       footprint *shape)
{
  *shape = {};
  if (!locate (made, &shape->base, &shape->size))
    return false;
  for (class loop *inner = block->loop_father; inner != loop;
       inner = loop_outer (inner))
    if (!leave_loop (inner, shape) || !add_dimension (inner, shape))
      return false;
  if (!leave_loop (loop, shape))
    return false;
  tree offset;
  split_constant_offset (shape->base, &shape->base, &offset);
  STRIP_NOPS (shape->base);
  shape->offset = int_cst_value (offset);
  return true;
}

/* The next larger object that REFERENCE is sure to stay in, or null.  */
tree
enclosing_object (tree reference)
{
  if (!handled_component_p (reference))
    return NULL_TREE;
  tree object = TREE_OPERAND (reference, 0);
  return TREE_CODE (reference) == ARRAY_REF
                 && TREE_CODE (object) == COMPONENT_REF
                 && array_at_struct_end_p (reference)
             ? NULL_TREE
             : object;
}

/* A touch of all of the variable that MADE is in, if that is known.  */
bool
widen_to_variable (touch *made)
{
  tree root = origin_of (made->pointer).root;
  if (!root || !VAR_P (root) || DECL_EXTERNAL (root) || !DECL_SIZE_UNIT (root))
    return false;
  made->is_direct = false;
  made->pointer = build_fold_addr_expr (root);
  made->offset = 0;
  made->size = DECL_SIZE_UNIT (root);
  return true;
}

}

bool
locate (const touch &made, tree *address, tree *size)
{
  if (!made.is_direct)
    {
      if (!made.pointer || !made.size)
        return false;
      *address = fold_build_pointer_plus_hwi (made.pointer, made.offset);
      *size = fold_convert (sizetype, made.size);
      return true;
    }

  poly_int64 bits, position;
  tree offset;
  machine_mode mode;
  int is_unsigned, is_reversed, is_volatile = false;
  tree base
      = get_inner_reference (made.reference, &bits, &position, &offset, &mode,
                             &is_unsigned, &is_reversed, &is_volatile);
  if (!known_gt (bits, 0))
    return false;
  *address = TREE_CODE (base) == MEM_REF ? fold_build_pointer_plus (
                 TREE_OPERAND (base, 0), TREE_OPERAND (base, 1))
                                         : build_fold_addr_expr (base);
  if (offset)
    *address = fold_build_pointer_plus (*address, offset);
  *address = fold_build_pointer_plus_hwi (
      *address, bits_to_bytes_round_down (position).to_constant ());
  *size = size_int (bits_to_bytes_round_up (bits).to_constant ());
  return true;
}

bool
find_footprint (class loop *loop, basic_block block, const touch &made,
                footprint *result)
{
  if (sweep (loop, block, made, result))
    {
      result->is_loose |= !made.is_direct;
      return true;
    }
  touch wider = made;
  bool found = false;
  while (!found && made.is_direct
         && (wider.reference = enclosing_object (wider.reference)))
    found = sweep (loop, block, wider, result);
  found
      = found
        || (widen_to_variable (&wider) && sweep (loop, block, wider, result));
  result->is_loose = true;
  return found;
}

bool
are_parallel (const footprint &one, const footprint &other)
{
  if (!operand_equal_p (one.base, other.base)
      || !operand_equal_p (one.step, other.step)
      || one.inner_count != other.inner_count)
    return false;
  for (unsigned index = 0; index < one.inner_count; index++)
    if (!operand_equal_p (one.inner[index].step, other.inner[index].step)
        || !operand_equal_p (one.inner[index].last_index,
                             other.inner[index].last_index))
      return false;
  return true;
}

bool
constant_span (const footprint &shape, byte_span *span)
{
  if (TREE_CODE (shape.size) != INTEGER_CST)
    return false;
  span->low = shape.offset;
  span->high = span->low + wi::to_widest (shape.size);
  for (unsigned index = 0; index < shape.inner_count; index++)
    {
      const dimension &inner = shape.inner[index];
      if (TREE_CODE (inner.step) != INTEGER_CST
          || TREE_CODE (inner.last_index) != INTEGER_CST)
        return false;
      const widest_int distance
          = wi::to_widest (inner.last_index) * int_cst_value (inner.step);
      (distance < 0 ? span->low : span->high) += distance;
    }
  return true;
}

}
