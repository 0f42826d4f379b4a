/* Building program text.  Strings live until text_release, so that pieces can
   be combined freely.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

/* A string formatted as by printf.  */
const char *text (const char *format, ...)
    __attribute__ ((format (printf, 1, 2), returns_nonnull));

/* Free every string that text has returned.  */
void text_release (void);
