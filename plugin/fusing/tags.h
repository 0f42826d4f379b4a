/* Tags, by which floating-point statements are known through GCC's passes.  A
   copy of a statement has its tag, in a stage as well.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

enum class tag : unsigned
{
  none,
  /* In place of a product that cannot be told.  */
  unknown,
  first
};

/* What a statement was when it got its tag.  */
struct tagged
{
  bool is_sum = false;
  /* For a sum, the products that its operands were.  */
  std::array<tag, 2> products = {};
  /* For a product, the sums that used it.  */
  std::vector<tag> sums;
};

/* Give STATEMENT a new tag.  Its line and column stay as they are.  */
tag add_tag (gimple *statement);

/* Tag all floating-point statements of the current function.  */
void tag_function ();

/* STATEMENT may be null.  */
tag tag_of (const gimple *statement);

const tagged &meaning_of (tag mark);

}
