/* The sentences that all formats share.  Each is written to a stream as plain
   text, for the format to escape.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/report/findings.h"

typedef void teller (FILE *text, const struct finding *found);

/* Its share and counts; the ruling and its ground; what to do; and why its
   pragma is false.  */
teller tell_size, tell_verdict, tell_advice, tell_disproof;
/* The line to add, for RULING_UNPROVEN.  */
teller tell_pragma;

/* What TELL says about FOUND, to be freed.  */
char *sentence (teller *tell, const struct finding *found);

/* The limits of the report, one to a call; null after the last.  */
const char *caveat (unsigned index);

/* Whether the dependence number INDEX of FOUND reads as an earlier one does.
 */
bool is_repetition (const struct finding *found, unsigned index);

extern const char *const pattern_names[PATTERN_COUNT];
extern const char *const ruling_names[RULING_COUNT];
