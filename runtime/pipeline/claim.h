/* Claims: finding out, as a loop runs, whether iterations in flight share an
   object.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/abi.h"

/* The most iterations that a loop with claims should have in flight.  */
constexpr int MOST_CLAIMING_ITERATIONS = 1024;

/* Give up all claims, before a leg begins.  */
void dswp_claims_reset (void);

/* Note that the iterations before FIRST are done, and claim nothing.  */
void dswp_claims_expire (uintptr_t first);
