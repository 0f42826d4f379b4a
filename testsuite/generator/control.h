/* The body of a loop, with its branches, exits and inner loops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/generator/loop.h"

/* Append HEAD, the lines of PROLOGUE, and a random body.  PROLOGUE ends with a
   null pointer.  The body may use "continue", so it must not be needed to
   advance the loop.  */
void emit_loop (struct loop *loop, const char *head,
                const char *const *prologue);
