/* Fused multiply-add.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/vectorizer.h"
#include "plugin/candidate.h"

namespace dswp
{

/* Whether GCC fuses products of TYPE in the current function.  */
bool can_fuse (tree type);

/* Make sure that stages of LOOP fuse just what the original does, or refuse.
 */
bool keep_fusing (candidate &loop);

}
