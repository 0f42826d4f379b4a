/* Copying statements into a stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/outline/frame.h"

namespace dswp
{

/* Add to CODE the copy of STATEMENT, with its accesses where the remedies want
   them.  */
void copy_statement (stage_frame &frame, const emitter &code,
                     gimple *statement);

/* Add what the stage computes of its loop's rotation, at the top of the
   header.  */
void copy_rotation (stage_frame &frame, emitter &code);

}
