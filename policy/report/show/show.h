/* The formats of the report.  Each is written to the standard output.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/report/words.h"

typedef void shower (const struct findings *findings);

shower show_text, show_json, show_html;

/* Write TEXT to FILE so that it stays text in HTML, or with IS_LABEL in a
   quoted label for Graphviz.  */
void write_markup (FILE *file, const char *text, bool is_label);

/* Write the picture of the units of LOOP as SVG, or return false.  */
bool draw_units (const struct finding *loop);
