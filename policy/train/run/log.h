/* The trial log: every measurement so far, also of other programs.
   docs/training.md describes its file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/space/loop.h"

/* These exit with a message if the file cannot be read or written.  */

/* Read the log at PATH, or begin one there.  Return its length.  */
unsigned log_open (const char *path);
void log_save (void);

/* Add the SCORE of PIN, which this takes over, in the program with KEY.  */
void log_add (const char *key, struct pin pin, struct score score);

/* The score of PIN in the program with KEY that has EARLIER others before it,
   or null.  */
const struct score *log_find (const char *key, const struct pin *pin,
                              unsigned earlier);

/* Whether PIN, with its note, was tried in any program.  */
bool log_has_pin (const struct pin *pin);

/* The first score that timed the loop with SHAPE there, or zeros.  */
struct score log_reference (const char *key, const char *shape);
