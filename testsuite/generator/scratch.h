/* Statements that pass a value through reused storage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/generator/loop.h"

/* Append statements that compute a temporary from the latest one by way of
   storage that every iteration uses.  */
void emit_scratch_work (struct loop *loop);
