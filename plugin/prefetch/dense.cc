/* Marking what could be vectorized if it were parted from the loop's walk and
   gathers, which keep the plain build from that.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/prefetch/misses.h"

namespace dswp
{

namespace
{

/* Whether each iteration of LOOP has REFERENCE just after that of the last. */
bool
is_consecutive (const loop_facts &loop, tree reference)
{
  tree base = split_address (reference).base, type = TREE_TYPE (reference);
  const auto evolution = base && is_gimple_reg_type (type)
                             ? loop.body.affine (loop.body.loop, base)
                             : std::nullopt;
  return evolution
         && tree_int_cst_equal (evolution->step, TYPE_SIZE_UNIT (type));
}

/* Whether STATEMENT is arithmetic that every target with vectors has for them.
 */
bool
has_vector_form (gimple *statement)
{
  tree type = TREE_TYPE (gimple_assign_lhs (statement));
  const bool is_real = SCALAR_FLOAT_TYPE_P (type);
  if ((!is_real && TREE_CODE (type) != INTEGER_TYPE)
      || TYPE_PRECISION (type) > BITS_PER_WORD)
    return false;
  switch (gimple_assign_rhs_code (statement))
    {
    case MULT_EXPR:
      return is_real || TYPE_PRECISION (type) < BITS_PER_WORD;
    case PLUS_EXPR:
    case MINUS_EXPR:
    case NEGATE_EXPR:
    case ABS_EXPR:
    case RDIV_EXPR:
    case BIT_AND_EXPR:
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
    CASE_CONVERT:
      return true;
    default:
      return false;
    }
}

}

bool
is_dense (const loop_facts &loop, gimple *statement)
{
  tree result = gimple_get_lhs (statement);
  if (!result || !loop.body.controllers (gimple_bb (statement)).empty ()
      || loop.body.is_inner (gimple_bb (statement)))
    return false;
  if (TREE_CODE (result) == SSA_NAME && !FLOAT_TYPE_P (TREE_TYPE (result))
      && loop.body.affine (loop.body.loop, result))
    return true;
  if (!is_gimple_assign (statement))
    return false;
  if (gimple_vuse (statement))
    return is_consecutive (loop, gimple_store_p (statement)
                                     ? result
                                     : gimple_assign_rhs1 (statement));
  return has_vector_form (statement);
}

}
