/* The part that all generated programs share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

/* Print the data and the functions that loops and their drivers use.  */
void print_support (void);
