/* Learning curves, drawn by gnuplot.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/run/program.h"

/* The gnuplot terminal for a file called PATH, or null.  */
const char *curve_terminal (const char *path);

/* Plot the trials of the COUNT PROGRAMS into the file at PATH, or exit with a
   message.  */
void plot_curves (const char *path, const struct program *programs,
                  unsigned count);
