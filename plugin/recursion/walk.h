/* Recognizing a function that walks a tree by calling itself.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* Whether STATEMENT, of FUNCTION, calls that function.  */
bool is_self_call (const gimple *statement, tree function);

/* Whether CALL, which is not yet in SSA form, passes a pointer from an array.
 */
bool takes_one_of_many (gcall *call);

enum class walk_weight
{
  /* It is no walk, or does not keep all its variables in registers.  */
  none,
  /* It does too little at each node for threads, but a trail may help.  */
  light,
  heavy
};

/* That of the current function, which is not yet in SSA form.  */
walk_weight weigh_walk ();

}
