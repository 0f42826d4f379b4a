/* Checking that libc is what the plugin took it for.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/guard/survey.h"

/* Whether the stream at FOOTPRINT is on a file descriptor, and so neither uses
   the program's memory nor calls its functions.  */
bool dswp_is_plain_stream (struct survey *survey, size_t footprint,
                           bool is_input);

/* Whether reading ahead from the stream at INPUT can neither wait for what is
   written to that at OUTPUT, nor miss it.  */
bool dswp_streams_are_apart (struct survey *survey, size_t input,
                             size_t output);

/* Whether malloc is glibc's, which any thread may call.  */
bool dswp_has_standard_allocator (void);
