/* The functions of a generated program that belong to one loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stdint.h>

/* Print "loop_NUMBER" of SEED, its data, and "test_NUMBER", which runs it and
   prints its checksum.  */
void print_loop (uint64_t seed, unsigned number);
