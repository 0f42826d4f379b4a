/* Keeping GCC's passes from functions that they would harm.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* Stages are made by MAIN_PASS.  */
void register_gating (const char *plugin, const opt_pass *main_pass);

void mark_as_stage (tree function);
bool is_stage (tree function);

/* Note that FUNCTION now calls the runtime.  */
void mark_as_parent (tree function);
bool is_parent (tree function);

}
