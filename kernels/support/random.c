/* A generator that mixes the bits of a counter.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/random.h"

#include "kernels/support/harness.h"

constexpr int SEED = 20180501;

/* Return the next word of the sequence.  */
static uint64_t
random_word (void)
{
  static uint64_t counter = SEED;
  return mix_bits (mix_bits (counter++));
}

double
random_fraction (void)
{
  return bits_to_fraction (random_word ());
}

double
random_label (void)
{
  return random_below (2);
}

size_t
random_below (size_t limit)
{
  return (size_t)(random_fraction () * limit);
}

double *
random_array (size_t count, double (*generate) (void))
{
  double *array = allocate (count, sizeof *array);
  for (size_t index = 0; index < count; index++)
    array[index] = generate ();
  return array;
}

size_t *
random_permutation (size_t count)
{
  size_t *numbers = allocate (count, sizeof *numbers);
  for (size_t index = 0; index < count; index++)
    {
      size_t other = random_below (index + 1);
      numbers[index] = other < index ? numbers[other] : index;
      numbers[other] = index;
    }
  return numbers;
}
