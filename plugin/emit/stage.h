/* The function of a stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/emit/layout.h"

namespace dswp
{

/* Whether STAGE is vectorized more eagerly than the original.  */
bool favours_vectors (const pipeline_layout &layout, unsigned stage);

/* Make the function for STAGE, which may be WHOLE_STAGE, and return it.  */
tree outline_stage (pipeline_layout &layout, unsigned stage);

}
