/* The formats of the report.  Each is written to the standard output.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/report/show/words.h"

typedef void report_writer (const struct findings *findings);

report_writer show_text, show_json, show_html;

/* TEXT, such that it stays text in HTML, or with IS_LABEL in a quoted label
   for Graphviz.  */
const char *escape_markup (const char *text, bool is_label);

/* Write the picture of the units of LOOP as SVG, or return false.  */
bool draw_units (const struct finding *loop);
