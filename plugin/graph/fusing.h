/* Fused multiply-add.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/vectorizer.h"
#include "plugin/candidate.h"

namespace dswp
{

/* Why a loop is not pipelined, given the LINE of a product or its sum.  */
std::string fusing_refusal (const std::string &line);

/* Make sure that stages of LOOP fuse just what the original does, or refuse.
 */
bool keep_fusing (candidate &loop);

}
