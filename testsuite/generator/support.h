/* The part that all generated programs share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_GENERATOR_SUPPORT_H
#define DSWP_GENERATOR_SUPPORT_H

/* Print the data and the functions that loops and their drivers use.  */
void print_support (void);

#endif
