/* Making a new function from within a pass over another.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/statements.h"

namespace dswp
{

/* Make an empty dswp_stage_function for LOOP the current function, and return
   its first block, which has no successor yet.  With FAVOUR_VECTORS it is
   vectorized as at -O3, and if it STAYS_SCALAR not at all.  */
basic_block begin_stage_function (const class loop *loop, location_t place,
                                  bool favour_vectors, bool stays_scalar);

/* Find the loops of the current function, once its blocks are complete.  */
void discover_loops ();

/* Queue the current function to be compiled, return to the one before, and
   return its declaration.  */
tree end_stage_function ();

/* Likewise for a function with the signature of the current one, which is not
   in SSA form yet.  */
basic_block begin_twin_function ();
tree end_twin_function ();

/* A function of the runtime or of libc, declared once.  It is no leaf, since
   stages write this file's variables.  */
tree declare_external (const char *name, tree type);

/* __builtin_prefetch, which Fortran does not declare by itself.  */
tree prefetch_function ();

/* A static variable, named after the current function and its PURPOSE.  */
tree make_static (const char *purpose, tree type);

/* Have VARIABLE written out, and return it.  */
tree publish (tree variable);

/* The code that is added to the current function moves its loops.  Keep a
   small one from landing across two cache lines, which can slow it by half. */
void align_small_loops ();

/* Compile the rest of the current function with the options CHOSEN.  */
void use_options (tree chosen);

}
