/* The one stream of random numbers.  C leaves the order of arguments open,
   so no call may have two arguments that draw from it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stddef.h>
#include <stdint.h>

#define LENGTH(array) (sizeof (array) / sizeof *(array))

/* A random element of ARRAY.  */
#define PICK(array) ((array)[random_below (LENGTH (array))])

/* Start the stream for loop NUMBER of SEED, which no other loop affects.  */
void random_start (uint64_t seed, unsigned number);

/* A number from 0 to LIMIT - 1.  */
unsigned random_below (unsigned limit);

/* A number from LOW to HIGH.  */
unsigned random_between (unsigned low, unsigned high);

/* True once in ODDS calls, on average.  */
bool one_in (unsigned odds);
