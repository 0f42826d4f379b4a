/* Keeping up with what the program does to its process.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

/* Whether the runtime may make system calls for the loop that this thread has
   just entered.  */
bool dswp_may_call_system (void);
