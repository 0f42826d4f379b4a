/* Assertions, and seeded choices, for the tests of the runtime.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/random.h"
#include <stdio.h>
#include <stdlib.h>

#define LENGTH(array) (sizeof (array) / sizeof *(array))

/* Fail the test unless CONDITION holds.  */
#define EXPECT(condition)                                                     \
  ((condition) ? (void)0 : fail (__FILE__, __LINE__, #condition))

[[noreturn]] static inline void
fail (const char *file, int line, const char *condition)
{
  fprintf (stderr, "%s:%d: expected %s\n", file, line, condition);
  _Exit (EXIT_FAILURE);
}

/* The next number below LIMIT in the sequence that SEED stands for.  */
static inline uint64_t
choose (uint64_t *seed, uint64_t limit)
{
  return mix_bits (mix_bits (++*seed)) % limit;
}
