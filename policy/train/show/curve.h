/* Learning curves, drawn by gnuplot.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_POLICY_TRAIN_SHOW_CURVE_H
#define DSWP_POLICY_TRAIN_SHOW_CURVE_H

#include "policy/train/run/program.h"

/* The gnuplot terminal for a file called PATH, or null.  */
const char *curve_terminal (const char *path);

/* Plot the trials of the COUNT PROGRAMS into the file at PATH, or exit with a
   message.  */
void plot_curves (const char *path, const struct program *programs,
                  unsigned count);

#endif
