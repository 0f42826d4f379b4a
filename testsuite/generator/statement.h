/* Random statements.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/generator/loop.h"

/* Append a statement that reads memory into a temporary.  */
void emit_load (struct loop *loop);

/* Append a statement that computes a temporary from the latest one.  */
void emit_work (struct loop *loop);

/* Append a statement that gives the latest temporary a visible effect.  */
void emit_effect (struct loop *loop);
