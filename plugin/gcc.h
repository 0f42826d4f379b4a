/* GCC's interface, made the same in all its versions, and our C headers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_GCC_H
#define DSWP_PLUGIN_GCC_H

#include "plugin/gcc-headers.h"

#include "bversion.h"

/* Its header, builtins.h, needs one of MPC that may not be installed.  */
unsigned int get_object_alignment (tree);

#include "runtime/abi.h"

namespace dswp
{

/* The rest of the plugin is written in the words of GCC 12.  */

#if BUILDING_GCC_MAJOR >= 13
inline bool
array_at_struct_end_p (tree reference)
{
  return array_ref_flexible_size_p (reference);
}
#endif

#if BUILDING_GCC_MAJOR >= 14
const clobber_kind CLOBBER_EOL = CLOBBER_STORAGE_END;

inline bool
expression_expensive_p (tree expression)
{
  bool may_overflow;
  return ::expression_expensive_p (expression, &may_overflow);
}
#endif

#if BUILDING_GCC_MAJOR >= 16
inline gimple_seq
rewrite_to_defined_overflow (gimple *statement)
{
  return rewrite_to_defined_unconditional (statement);
}
#endif

/* The type of a loop's bounds on its iterations.  */
typedef decltype (loop::nb_iterations_upper_bound) iteration_bound;

/* Which loops the vectorizer takes, besides those with one exit and a known
   count; and whether that count may be a variable at -O2.  */
const bool vectorizes_early_exits = BUILDING_GCC_MAJOR >= 14;
const bool vectorizes_uncounted_loops = BUILDING_GCC_MAJOR >= 16;
const bool vectorizes_variable_counts_cheaply = BUILDING_GCC_MAJOR >= 15;

extern "C"
{
#include "policy/partition/partition.h"
#include "policy/text/text.h"
}
}

#endif
