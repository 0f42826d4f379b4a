/* Writing the profile at exit.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

/* Settle where it goes, before the program can change its directory.  */
void dswp_prepare_to_save (void);
