/* The sentences that all formats share.  They are plain text, for the format
   to escape, and last until the program ends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/report/analysis/findings.h"

/* Of FOUND: its share and counts; the ruling and its ground; what to do; the
   line to add, for RULING_UNPROVEN; and why its pragma is false.  */
const char *describe_size (const struct finding *found);
const char *describe_verdict (const struct finding *found);
const char *describe_advice (const struct finding *found);
const char *describe_pragma (const struct finding *found);
const char *describe_disproof (const struct finding *found);

/* The limits of the report, one to a call; null after the last.  */
const char *caveat (unsigned index);

/* Put in LISTED the first dependences of FOUND that do not read alike, but no
   more than MOST, and return their number.  */
unsigned list_dependences (const struct finding *found,
                           const struct carried **listed, unsigned most);

extern const char *const pattern_names[PATTERN_COUNT];
extern const char *const ruling_names[RULING_COUNT];
