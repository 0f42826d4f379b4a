/* The ways in which a loop advances and ends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/generator/loop.h"

/* Append a whole loop of a random shape.  */
void emit_some_shape (struct loop *loop);
