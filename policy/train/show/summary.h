/* The table with which training ends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/run/program.h"

/* Print the live loops of PROGRAM, with their default and chosen arms.  */
void print_summary (const struct program *program);
