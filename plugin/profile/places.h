/* Where in the source a statement or a value belongs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* How many phis are passed in looking.  */
constexpr int longest_search = 4;

/* Where STATEMENT is written, or where the system header's function that has
   it is called.  A phi stands for a statement that leads to it.  */
location_t place_of (gimple *statement, int steps_left = longest_search);

/* The first statement in its loop that computes with the value of PHI.  */
gimple *first_reader (gimple *phi, int steps_left = longest_search);

/* The place in memory that VALUE, or what leads to it, is kept for; or null.
 */
tree home_of (tree value, int steps_left = longest_search);

}
