/* Sums and products that GCC may fuse into multiply-adds.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/statements.h"

namespace dswp
{

/* Whether GCC fuses products of TYPE in the current function.  */
bool can_fuse (tree type);

/* Whether its values have more precision in registers than in memory; and
   whether options let GCC rearrange its arithmetic.  */
bool has_excess_precision ();
bool is_math_relaxed ();

/* Why a loop is not pipelined, given the LINE of a product or its sum.  */
inline std::string
fusing_refusal (const std::string &line)
{
  return "a product" + line
         + " might be fused differently (-ffp-contract=off may help)";
}

/* A statement seen as floating-point arithmetic, perhaps under a mask.  */
struct arithmetic
{
  explicit arithmetic (gimple *statement);
  /* That of the statement that sets VALUE.  */
  explicit arithmetic (tree value);

  bool is_sum () const { return code == PLUS_EXPR || code == MINUS_EXPR; }

  /* ERROR_MARK if it is none.  */
  tree_code code = ERROR_MARK;
  tree operands[3] = {};
};

/* Whether STATEMENT is of that kind, and GCC fuses its type or its elements.
 */
bool is_fusable_sum (gimple *statement);
bool is_fusable_product (gimple *statement);

/* Whether GCC may unroll CYCLE completely; and whether that may leave a copy
   of SUM with constant operands, which is then worked out unfused.  */
bool may_be_unrolled (class loop *cycle);
bool may_be_folded (gimple *sum);

/* The multiplication whose result, or its negation, is VALUE; or null.  */
gimple *product_behind (tree value);

/* The statements that use the result of PRODUCT, or its negation.  */
auto_vec<gimple *> users_of_product (gimple *product);

}
