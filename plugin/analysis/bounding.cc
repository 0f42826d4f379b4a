/* Finding a footprint, by taking an address out of one loop after another.  If
   that fails, the object around it is tried, and then an address that comes
   from tables or from an index with a small range.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/bounding.h"
#include "plugin/analysis/execution.h"
#include "plugin/analysis/growth.h"

namespace dswp
{
namespace
{

/* The most values that an index with a small range can take.  */
constexpr unsigned small_range_bits = 16;

/* What may stand in an address besides affine terms.  */
enum class indirection
{
  none,
  /* A loaded pointer or index comes from a table, and a rising counter spans
     all that it can reach.  */
  tables,
  /* Likewise, but an index with a small range is taken to span that.  */
  ranges
};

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

/* The least value of NAME and how many follow, if they are few.  */
std::optional<std::pair<tree, tree>>
small_range_of (tree name)
{
  int_range_max range;
  if (TREE_CODE (name) != SSA_NAME || !INTEGRAL_TYPE_P (TREE_TYPE (name))
      || !get_global_range_query ()->range_of_expr (range, name)
      || range.undefined_p ())
    return {};
  const wide_int width = range.upper_bound () - range.lower_bound ();
  if (wi::min_precision (width, UNSIGNED) > small_range_bits)
    return {};
  return { { wide_int_to_tree (TREE_TYPE (name), range.lower_bound ()),
             size_int (width.to_uhwi ()) } };
}

/* Add to SHAPE the table that LOAD, in LOOP, takes a term of this SCALE from.
 */
bool
add_table (class loop *loop, gimple *load, tree scale, footprint &shape)
{
  tree reference = gimple_assign_rhs1 (load);
  footprint entry;
  if (shape.table_count == DSWP_MAX_TABLES || !cst_and_fits_in_hwi (scale)
      || gimple_bb (load)->loop_father != loop
      || gimple_has_volatile_ops (load)
      || direct_touch (reference, false).reference != reference
      || !type_has_mode_precision_p (TREE_TYPE (reference))
      || reverse_storage_order_for_component_p (reference)
      || !locate (reference, &entry))
    return false;
  shape.tables[shape.table_count++]
      = { entry, int_cst_value (scale), reference, true };
  return true;
}

struct bounder
{
  bool bound_objects (const touch &made, footprint &shape) const;
  bool leave_nest (footprint &shape) const;
  void separate_terms (class loop *loop, footprint &original) const;
  bool leave_loop (class loop *loop, level &part, bool &is_loose) const;
  bool bound_triangle (class loop *loop, dimension &inner, tree &step) const;

  const evolutions &known;
  class loop *const outermost;
  const basic_block block;
  const indirection allowed;
};

/* Try to make the base of the last level of ORIGINAL affine in LOOP, by moving
   terms to a new table or to dimensions.  */
void
bounder::separate_terms (class loop *loop, footprint &original) const
{
  footprint shape = original;
  level &part = level_of (shape, shape.table_count);
  tree address = std::exchange (part.base, size_zero_node);
  const auto add = [&] (tree first, tree scale, tree last_index)
    {
      if (last_index && part.inner_count == DSWP_MAX_DIMENSIONS)
        return false;
      part.base = plus (part.base, times (as_word (first), scale));
      if (last_index)
        part.inner[part.inner_count++] = { scale, last_index, nullptr };
      shape.is_loose |= last_index != NULL_TREE;
      return true;
    };
  const auto take = [&] (tree term, tree scale)
    {
      if (known.affine (loop, as_word (term)))
        return add (term, scale, NULL_TREE);
      if (const auto range = allowed == indirection::ranges
                                 ? small_range_of (term)
                                 : std::nullopt;
          range && add (range->first, scale, range->second))
        return true;
      if (gphi *phi = definition_of<gphi> (term);
          phi && loop_outer (loop) && gimple_bb (phi) == loop->header)
        if (tree growth = total_growth (known, phi))
          return add (entry_value (phi), scale, growth);
      gassign *load = definition_of<gassign> (term);
      return load && gimple_assign_load_p (load)
             && shape.table_count == original.table_count
             && add_table (loop, load, scale, shape);
    };
  if (!known.affine (loop, address)
      && known.split_sum (loop, address, TYPE_PRECISION (sizetype), take))
    original = shape;
}

/* Bound INNER for all iterations of LOOP, in which the address has STEP.  A
   triangle is widened to its rectangle.  */
bool
bounder::bound_triangle (class loop *loop, dimension &inner, tree &step) const
{
  const std::optional<affine_iv> last = known.affine (loop, inner.last_index);
  if (!last
      || TYPE_PRECISION (TREE_TYPE (last->base))
             < TYPE_PRECISION (integer_type_node))
    return false;
  tree type = TREE_TYPE (last->base);
  inner.last_index = last->base;
  if (integer_all_onesp (last->step))
    {
      /* Where it shrinks from the start, its end stays in place.  */
      tree start
          = inner.loop ? known.count_trips (inner.loop).start : NULL_TREE;
      if (start && !known.hoist (loop, &start))
        step = fold_build2 (MINUS_EXPR, sizetype, step, inner.step);
      return true;
    }
  tree rows = single_exit (loop) ? known.last_index_of (loop) : NULL_TREE;
  if (!integer_onep (last->step) || !rows
      || TYPE_PRECISION (TREE_TYPE (rows)) > TYPE_PRECISION (type))
    return false;
  inner.last_index
      = fold_build2 (PLUS_EXPR, type, last->base, fold_convert (type, rows));
  return true;
}

/* Express PART, so far known in one iteration of LOOP, before that loop.  The
   step of an inner one becomes a dimension.  */
bool
bounder::leave_loop (class loop *loop, level &part, bool &is_loose) const
{
  const std::optional<affine_iv> address = known.affine (loop, part.base);
  if (!address || !known.hoist (loop, &part.size))
    return false;
  part.base = address->base;
  part.step = as_word (address->step);
  for (dimension &inner : part.dimensions ())
    if (!known.hoist (loop, &inner.step))
      return false;
    else if (!known.hoist (loop, &inner.last_index))
      {
        is_loose = true;
        if (!bound_triangle (loop, inner, part.step))
          return false;
      }

  if (tree offset; loop == outermost)
    {
      split_constant_offset (part.base, &part.base, &offset);
      STRIP_NOPS (part.base);
      part.offset += int_cst_value (offset);
    }
  else if (!integer_zerop (part.step))
    {
      tree last_index = known.last_index_of (loop);
      if (!last_index || part.inner_count == DSWP_MAX_DIMENSIONS)
        return false;
      part.inner[part.inner_count++] = { part.step, last_index, loop };
    }
  return true;
}

/* Take SHAPE, known in BLOCK, out of all loops up to and including OUTERMOST.
 */
bool
bounder::leave_nest (footprint &shape) const
{
  for (class loop *loop = block->loop_father; loop != loop_outer (outermost);
       loop = loop_outer (loop))
    for (unsigned index = 0; index <= shape.table_count; index++)
      {
        if (allowed != indirection::none && index == shape.table_count)
          separate_terms (loop, shape);
        if (!leave_loop (loop, level_of (shape, index), shape.is_loose))
          return false;
      }
  return true;
}

bool
bounder::bound_objects (const touch &made, footprint &shape) const
{
  shape = made.extent;
  if (made.has_extent && leave_nest (shape))
    return true;
  bool found = false;
  for (tree object = made.is_direct ? made.reference : NULL_TREE;
       !found && object && (object = enclosing_object (object));)
    found = locate (object, &shape) && leave_nest (shape);
  found = found || (whole_variable (made, &shape) && leave_nest (shape));
  shape.is_loose = true;
  return found;
}

}

std::optional<footprint>
find_footprint (const evolutions &known, class loop *loop, basic_block block,
                const touch &made)
{
  for (const indirection allowed :
       { indirection::none, indirection::tables, indirection::ranges })
    if (footprint shape;
        bounder{ known, loop, block, allowed }.bound_objects (made, shape))
      {
        tree here = shape.runs_if && known.hoist (loop, &shape.runs_if)
                        ? execution_condition (known, loop, block,
                                               repetition::always)
                        : NULL_TREE;
        shape.runs_if = here ? fold_build2 (TRUTH_AND_EXPR, boolean_type_node,
                                            shape.runs_if, here)
                             : NULL_TREE;
        return shape;
      }
  return {};
}

}
