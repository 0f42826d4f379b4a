/* The table with which training ends, and the learning curves.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/run/program.h"

/* Print the live loops of PROGRAM, with their default and chosen arms.  */
void print_summary (const struct program *program);

/* The gnuplot terminal for a file called PATH, or null.  */
const char *curve_terminal (const char *path);

/* Plot the trials of all PROGRAMS into the file at PATH, or exit with a
   message.  */
void plot_curves (const char *path, const struct program *programs);
