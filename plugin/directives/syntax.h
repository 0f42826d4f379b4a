/* What users can write in their source: "#pragma dswp off", the attribute
   "no_dswp", and "#pragma dswp independent" with its clause "private".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

struct pragma
{
  location_t place;
  /* Where the innermost function around it begins.  */
  location_t function;
  bool is_off;
  /* A list of the identifiers in its private clause.  */
  tree names;
};

void register_syntax (const char *plugin);

/* Those of the whole translation unit.  */
const vec<pragma> &pragmas_read ();

/* Lambdas and OpenMP regions count as part of the function around them.  */
bool has_off_attribute (tree function);

}
