/* Naming things as the source does.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

std::string format (const char *pattern, ...) ATTRIBUTE_PRINTF_1;

/* A variable, function or memory reference, in quotes; or OTHERWISE if it has
   no name in the source.  */
std::string quote (tree expression, const char *otherwise = "a value");

/* Those of EXPRESSIONS that have names, each once, with commas between them.
 */
std::string quote_all (std::span<const tree> expressions);

/* The source line of STATEMENT, or 0.  */
unsigned line_of (const gimple *statement);

/* " (line N)" for STATEMENT, or nothing if that is unknown.  A line in another
   file than its function's is " (FILE:N)".  */
std::string at_line (const gimple *statement);

/* Likewise "line N", or else "it", to begin a sentence.  */
std::string subject_at (const gimple *statement);

/* Where LOOP is written: its controlling test, as a rule.  */
location_t location_of (const class loop *loop);

/* "FILE:LINE:COLUMN", the name of a loop in remarks and statistics.  */
std::string name_of (const class loop *loop);

}
