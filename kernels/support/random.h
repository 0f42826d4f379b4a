/* Pseudo-random input, the same on every run.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Return a word that depends on every bit of WORD.  Different words give
   different results.  */
static inline uint64_t
mix_bits (uint64_t word)
{
  const uint64_t odd_multiplier = 0xd6e8feb86659fd93;
  const int half_width = 32;
  word *= odd_multiplier;
  return word ^ (word >> half_width);
}

/* Return HASH with every bit of NUMBER mixed in.  */
static inline uint64_t
mix_number (uint64_t hash, double number)
{
  uint64_t bits;
  memcpy (&bits, &number, sizeof bits);
  return mix_bits (hash + bits);
}

/* Map the high bits of WORD to a number strictly between 0 and 1.  */
static inline double
bits_to_fraction (uint64_t word)
{
  const int dropped_bits = 12;
  const double spacing = 0x1p-52;
  return ((int64_t)(word >> dropped_bits) + 0.5) * spacing;
}

/* Return a fraction that depends on every bit of the COUNT NUMBERS.  */
static inline double
digest_numbers (const double *numbers, size_t count)
{
  uint64_t hash = 0;
  for (size_t index = 0; index < count; index++)
    hash = mix_number (hash, numbers[index]);
  return bits_to_fraction (hash);
}

/* Return a number strictly between 0 and 1.  */
double random_fraction (void);

/* Return 0 or 1.  */
double random_label (void);

/* Return a number below LIMIT, which must be positive.  */
size_t random_below (size_t limit);

/* Return a new array of COUNT results of GENERATE.  */
double *random_array (size_t count, double (*generate) (void));

/* Return a new array of the numbers below COUNT, in a random order.  */
size_t *random_permutation (size_t count);
