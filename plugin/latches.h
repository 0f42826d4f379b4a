/* Keeping a loop that reads a stream in one piece.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

namespace dswp
{

/* An early pass: give each such loop of the current function a single latch.
 */
unsigned join_latches ();

}
