/* What the functions of libc do.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/behaviour.h"

namespace dswp
{

/* The symbol of DECLARATION, which may be null, if that is public; or else
   the empty string.  */
const char *linker_name (tree declaration);

/* Whether TYPE is FILE.  */
bool is_file_type (tree type);

/* If CALL is of a function in the table, add to RESULT what it does, and
   return true.  */
bool examine_libc_call (gcall *call, behaviour *result);

/* Whether CALL is of such a function, and neither stores nor returns a pointer
   into its arguments.  */
bool keeps_no_pointer (gcall *call);

/* Whether CALL fills a buffer or variables from a stream.  */
bool reads_record (const gcall *call);

/* Whether ROOT is a new object that the allocator has returned.  */
bool is_new_object (tree root);

}
