/* When a block is sure to run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/evolutions.h"

namespace dswp
{

enum class repetition
{
  at_least_once,
  /* In every iteration of the loop, and of the counted loops inside it.  */
  always
};

/* A condition, known before LOOP, under which BLOCK runs as OFTEN, and
   without which it never runs.  Null if there is none.  LOOP may be the root.
 */
tree execution_condition (const evolutions &known, class loop *loop,
                          basic_block block, repetition often);

}
