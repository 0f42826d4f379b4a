/* Taking an address apart into a sum of scaled terms.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/terms.h"
#include "plugin/analysis/counting.h"
#include "plugin/analysis/growth.h"
#include "plugin/analysis/touch.h"

namespace dswp
{

namespace
{

constexpr int most_terms = 24;
/* The most values that an index with a small range can take.  */
constexpr unsigned widest_range = 1 << 16;

bool
is_word (tree type)
{
  return TYPE_PRECISION (type) == TYPE_PRECISION (sizetype);
}

bool
is_integer_or_pointer (tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
         && TYPE_PRECISION (type) <= TYPE_PRECISION (sizetype);
}

/* Whether a conversion changes nothing that the address depends on.  */
bool
keeps_value (tree to, tree from)
{
  return is_integer_or_pointer (from)
         && (is_word (to)
             || (TYPE_PRECISION (to) > TYPE_PRECISION (from)
                 && (TYPE_UNSIGNED (from) || !TYPE_UNSIGNED (to))));
}

class splitter
{
public:
  splitter (class loop *loop, indirection allowed, const footprint &original)
      : shape (original), m_loop (loop), m_allowed (allowed),
        m_part (level_of (shape, shape.table_count))
  {
    m_part.base = size_zero_node;
  }

  /* Add TERM times SCALE to the address, or return false.  */
  bool add (tree term, tree scale);

  footprint shape;

private:
  bool add_operation (tree operation, tree scale);
  bool add_range (tree name, tree scale);
  bool add_counter (gphi *phi, tree scale);
  bool add_table (gimple *load, tree scale);
  void add_affine (tree term, tree scale);

  class loop *const m_loop;
  const indirection m_allowed;
  level &m_part;
  bool m_has_table = false;
  int m_terms = 0;
};

void
splitter::add_affine (tree term, tree scale)
{
  m_part.base = size_binop (
      PLUS_EXPR, m_part.base,
      size_binop (MULT_EXPR, fold_convert (sizetype, term), scale));
}

bool
splitter::add_range (tree name, tree scale)
{
  int_range_max range;
  if (m_allowed != indirection::ranges || !INTEGRAL_TYPE_P (TREE_TYPE (name))
      || m_part.inner_count == DSWP_MAX_DIMENSIONS
      || !get_global_range_query ()->range_of_expr (range, name)
      || range.undefined_p ())
    return false;
  const wide_int width = range.upper_bound () - range.lower_bound ();
  if (wi::geu_p (width, widest_range) && width.get_precision () > 16)
    return false;
  add_affine (wide_int_to_tree (TREE_TYPE (name), range.lower_bound ()),
              scale);
  m_part.inner[m_part.inner_count++]
      = { scale, size_int (width.to_uhwi ()), nullptr };
  shape.is_loose = true;
  return true;
}

bool
splitter::add_counter (gphi *phi, tree scale)
{
  tree growth = loop_outer (m_loop) && gimple_bb (phi) == m_loop->header
                    ? total_growth (phi)
                    : NULL_TREE;
  if (!growth || m_part.inner_count == DSWP_MAX_DIMENSIONS)
    return false;
  add_affine (PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (m_loop)),
              scale);
  m_part.inner[m_part.inner_count++] = { scale, growth, nullptr };
  shape.is_loose = true;
  return true;
}

bool
splitter::add_table (gimple *load, tree scale)
{
  tree reference = gimple_assign_rhs1 (load);
  footprint entry;
  if (std::exchange (m_has_table, true) || shape.table_count == DSWP_MAX_TABLES
      || gimple_bb (load)->loop_father != m_loop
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

bool
splitter::add_operation (tree operation, tree scale)
{
  tree type = TREE_TYPE (operation);
  if (!EXPR_P (operation))
    return false;
  tree first = TREE_OPERAND (operation, 0);
  footprint object;
  if (CONVERT_EXPR_P (operation))
    return keeps_value (type, TREE_TYPE (first)) && add (first, scale);
  if (!is_word (type) && !TYPE_OVERFLOW_UNDEFINED (type))
    return false;
  switch (TREE_CODE (operation))
    {
    case ADDR_EXPR:
      return handled_component_p (first) && locate (first, &object)
             && add (object.base, scale);
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
      return add (first, scale) && add (TREE_OPERAND (operation, 1), scale);
    case MINUS_EXPR:
      return add (first, scale)
             && add (TREE_OPERAND (operation, 1),
                     size_binop (MINUS_EXPR, size_zero_node, scale));
    case MULT_EXPR:
      return TREE_CODE (TREE_OPERAND (operation, 1)) == INTEGER_CST
             && add (first,
                     size_binop (MULT_EXPR, scale,
                                 fold_convert (sizetype,
                                               TREE_OPERAND (operation, 1))));
    default:
      return false;
    }
}

bool
splitter::add (tree term, tree scale)
{
  affine_iv evolution;
  if (m_terms++ == most_terms || !is_integer_or_pointer (TREE_TYPE (term)))
    return false;
  if (is_affine (m_loop, fold_convert (sizetype, term), &evolution))
    {
      add_affine (term, scale);
      return true;
    }
  if (TREE_CODE (term) != SSA_NAME)
    return add_operation (term, scale);
  gimple *definition = SSA_NAME_DEF_STMT (term);
  if (add_range (term, scale))
    return true;
  if (gphi *phi = dyn_cast<gphi *> (definition))
    return add_counter (phi, scale);
  if (gimple_assign_load_p (definition))
    return add_table (definition, scale);
  return is_gimple_assign (definition)
         && add (gimple_assign_rhs_to_tree (definition), scale);
}

}

void
separate_terms (class loop *loop, indirection allowed, footprint *shape)
{
  tree address = level_of (*shape, shape->table_count).base;
  affine_iv evolution;
  if (is_affine (loop, address, &evolution))
    return;
  splitter parts (loop, allowed, *shape);
  if (parts.add (address, size_one_node))
    *shape = parts.shape;
}

}
