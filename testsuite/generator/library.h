/* Statements that call the C library for more than a value.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/generator/loop.h"

/* Append statements that feed a pseudo-random number to costly work.  */
void emit_random_work (struct loop *loop);

/* Append a statement that prints the latest temporary.  */
void emit_print (struct loop *loop);

/* Append a test that leaves through a call if it fails.  */
void emit_check (struct loop *loop);
