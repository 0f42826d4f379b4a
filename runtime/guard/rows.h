/* Comparing footprints row by row.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/guard/survey.h"

/* Shorten the stretch of SURVEY until no two iterations share a byte of the
   footprints ONE and OTHER, nor one by itself unless they MAY_COINCIDE.  */
void dswp_rows_compare (struct survey *survey, size_t one, size_t other,
                        bool may_coincide);
