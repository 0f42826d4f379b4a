/* Finding a footprint, by taking an address out of one loop after another.  If
   that fails, the object around it is tried, and then an address that comes
   from tables or from an index with a small range.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/sweep.h"
#include "plugin/analysis/counting.h"
#include "plugin/analysis/execution.h"
#include "plugin/analysis/terms.h"

namespace dswp
{

namespace
{

/* Bound INNER for all iterations of LOOP, in which the address has STEP.  A
   triangle is widened to its rectangle.  */
bool
bound_triangle (class loop *loop, dimension *inner, tree *step)
{
  affine_iv last;
  if (!is_affine (loop, inner->last_index, &last))
    return false;
  tree type = TREE_TYPE (last.base);
  if (TYPE_PRECISION (type) < TYPE_PRECISION (integer_type_node))
    return false;
  inner->last_index = last.base;
  if (integer_all_onesp (last.step))
    {
      /* Where it shrinks from the start, its end stays in place.  */
      tree start = inner->loop ? count_trips (inner->loop).start : NULL_TREE;
      if (start && !hoist (loop, &start))
        *step = fold_build2 (MINUS_EXPR, sizetype, *step, inner->step);
      return true;
    }
  tree rows = single_exit (loop) ? last_index_of (loop) : NULL_TREE;
  if (!integer_onep (last.step) || !rows
      || TYPE_PRECISION (TREE_TYPE (rows)) > TYPE_PRECISION (type))
    return false;
  inner->last_index
      = fold_build2 (PLUS_EXPR, type, last.base, fold_convert (type, rows));
  return true;
}

/* Express PART, so far known in one iteration of LOOP, before that loop.  */
bool
leave_loop (class loop *loop, level *part, bool *is_loose)
{
  affine_iv address;
  if (!is_affine (loop, part->base, &address) || !hoist (loop, &part->size))
    return false;
  part->base = address.base;
  part->step = fold_convert (sizetype, address.step);
  for (unsigned index = 0; index < part->inner_count; index++)
    {
      dimension *inner = &part->inner[index];
      if (!hoist (loop, &inner->step))
        return false;
      if (hoist (loop, &inner->last_index))
        continue;
      *is_loose = true;
      if (!bound_triangle (loop, inner, &part->step))
        return false;
    }
  return true;
}

/* Make the step of PART, which is that of LOOP, an inner dimension.  */
bool
add_dimension (class loop *loop, level *part)
{
  if (integer_zerop (part->step))
    return true;
  tree last_index = last_index_of (loop);
  if (!last_index || part->inner_count == DSWP_MAX_DIMENSIONS)
    return false;
  part->inner[part->inner_count++] = { part->step, last_index, loop };
  return true;
}

void
normalize (level *part)
{
  tree offset;
  split_constant_offset (part->base, &part->base, &offset);
  STRIP_NOPS (part->base);
  part->offset += int_cst_value (offset);
}

/* Take SHAPE, known in BLOCK, out of all loops up to and including LOOP.  */
bool
sweep (class loop *loop, basic_block block, indirection allowed,
       footprint *shape)
{
  for (class loop *inner = block->loop_father;; inner = loop_outer (inner))
    {
      for (unsigned index = 0; index <= shape->table_count; index++)
        {
          level *part = &level_of (*shape, index);
          if (allowed != indirection::none && index == shape->table_count)
            separate_terms (inner, allowed, shape);
          if (!leave_loop (inner, part, &shape->is_loose))
            return false;
          if (inner == loop)
            normalize (part);
          else if (!add_dimension (inner, part))
            return false;
        }
      if (inner == loop)
        return true;
    }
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
                 && array_ref_flexible_size_p (reference)
             ? NULL_TREE
             : object;
}

/* Set SHAPE to all of the variable that MADE is in, if that is known.  */
bool
whole_variable (const touch &made, footprint *shape)
{
  tree root = origin_of (made.pointer).root;
  if (!root || !VAR_P (root) || DECL_EXTERNAL (root) || !DECL_SIZE_UNIT (root))
    return false;
  *shape = footprint_at (build_fold_addr_expr (root), DECL_SIZE_UNIT (root));
  return true;
}

bool
sweep_objects (class loop *loop, basic_block block, const touch &made,
               indirection allowed, footprint *shape)
{
  *shape = made.extent;
  if (made.has_extent && sweep (loop, block, allowed, shape))
    return true;
  bool found = false;
  for (tree object = made.is_direct ? made.reference : NULL_TREE;
       !found && object && (object = enclosing_object (object));)
    found = locate (object, shape) && sweep (loop, block, allowed, shape);
  found = found
          || (whole_variable (made, shape)
              && sweep (loop, block, allowed, shape));
  shape->is_loose = true;
  return found;
}

}

bool
find_footprint (class loop *loop, basic_block block, const touch &made,
                footprint *result)
{
  for (const indirection allowed :
       { indirection::none, indirection::tables, indirection::ranges })
    if (sweep_objects (loop, block, made, allowed, result))
      {
        tree here = result->runs_if && hoist (loop, &result->runs_if)
                        ? execution_condition (loop, block, repetition::always)
                        : NULL_TREE;
        result->runs_if = here
                              ? fold_build2 (TRUTH_AND_EXPR, boolean_type_node,
                                             result->runs_if, here)
                              : NULL_TREE;
        return true;
      }
  return false;
}

}
