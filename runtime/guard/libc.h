/* Checking that libc is what the plugin took it for.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/guard/survey.h"

/* Whether the stream at FOOTPRINT neither uses the program's memory nor calls
   its functions: it is on a file that is not mapped, with glibc's buffer.  */
bool dswp_is_plain_stream (struct survey *survey, size_t footprint,
                           bool is_input);

/* Whether reading ahead from the stream at INPUT can neither wait for what is
   written to that at OUTPUT, nor miss it.  */
bool dswp_streams_are_apart (struct survey *survey, size_t input,
                             size_t output);

/* Whether ADDRESS is that of errno, stdin or stdout.  */
bool dswp_is_libc_variable (uintptr_t address);

/* What a program can give libc, for it to use from then on.  */
enum libc_hook
{
  /* A function for a standard conversion of printf.  */
  HOOK_CONVERSION,
  /* An array for the state of random.  */
  HOOK_RANDOM_STATE,
  LIBC_HOOKS
};

void dswp_note_libc_hook (enum libc_hook hook);

/* Whether the functions in USE are glibc's, and keep to themselves.  */
bool dswp_libc_is_plain (const struct dswp_libc_use *use);
