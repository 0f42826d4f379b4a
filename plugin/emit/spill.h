/* Keeping a function's short entries free of the cost of calling the runtime.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

namespace dswp
{

/* A late pass: in a function that calls nothing but the runtime, keep in
   memory the values that must outlast those calls.  */
unsigned spill_around_runtime ();

}
