/* Text from a user's program may be any bytes; YAML and DOT are UTF-8.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

/* A copy of TEXT, to be freed, in which each byte that is not part of a UTF-8
   character is spelt out, as in "\xe9".  */
char *copy_as_utf8 (const char *text);
